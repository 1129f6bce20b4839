// A front end in JavaScript: it starts the engine, and plays one game against a bot on the engine's advice.
// Usage: node examples/client.mjs [GAME], with `deckfish` on the PATH. See docs/protocol.md.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const engine = spawn("deckfish", ["engine"], { stdio: ["pipe", "pipe", "inherit"] });
const waiting = new Map();
let lastId = 0;

// Replies may come in any order, so each finds its request by id.
createInterface({ input: engine.stdout }).on("line", (line) => {
  const reply = JSON.parse(line);
  if (reply.warning) return console.error(reply.warning);
  if (reply.isDuringSearch) return;
  const { resolve, reject } = waiting.get(reply.id);
  waiting.delete(reply.id);
  if (reply.error) reject(new Error(`${reply.field ?? reply.code}: ${reply.error}`));
  else resolve(reply);
});

function ask(action, fields) {
  const id = String(++lastId);
  engine.stdin.write(JSON.stringify({ id, action, ...fields }) + "\n");
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

try {
  const { secrets } = await ask("new_game", { game: process.argv[2] ?? "buddyfight", bots: [null, "greedy"] });
  const secret = secrets[0];
  let { view } = await ask("view", { secret });
  let shown = 0;
  for (;;) {
    for (const { seat, move } of view.log) console.log(`${seat === view.seat ? "we" : "bot"}: ${move}`);
    shown += view.log.length;
    if (view.scores) break;
    const { best } = await ask("analyze", { secret, iterations: 100 });
    ({ view } = await ask("play", { secret, move: best, since: shown }));
  }
  console.log(`scores: ${view.scores.join(" ")}`);
} finally {
  engine.stdin.end();
}
