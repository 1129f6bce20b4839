# The transposition table. It starts small, so that a short solve touches little memory, and grows to its cap.

# Bounds on the viewer's chance. `low` may rest on choices made after a secret, and `blind` does not.
ctypedef struct Value:
    double blind, low, high

ctypedef struct Entry:
    uint64_t key
    Value value
    uint32_t move  # the best so far
    uint32_t work  # steps spent on it; of two entries in a bucket, the cheaper gives way

ctypedef struct Table:
    Entry* entries
    size_t size, used, largest

cdef enum:
    FIRST_ENTRIES = 1024
    GROWTH = 4


cdef bint open_table(Table* table, size_t memory) noexcept nogil:
    table.size, table.used, table.largest = FIRST_ENTRIES, 0, FIRST_ENTRIES
    # While it grows, the old entries and the new both take room.
    while table.largest * (GROWTH + 1) * sizeof(Entry) <= memory:
        table.largest *= GROWTH
    table.entries = <Entry*>reserve(table.size * sizeof(Entry))
    return table.entries != NULL


cdef inline const Entry* look_up(const Table* table, uint64_t key) noexcept nogil:
    cdef const Entry* bucket = &table.entries[key & (table.size - 2)]
    return bucket if bucket[0].key == key else bucket + 1 if bucket[1].key == key else NULL


cdef inline void place(Table* table, const Entry* entry) noexcept nogil:
    cdef Entry* bucket = &table.entries[entry.key & (table.size - 2)]
    if bucket[0].key != entry.key and (bucket[1].key == entry.key or bucket[1].work < bucket[0].work):
        bucket += 1
    table.used += not bucket.work
    bucket[0] = entry[0]


cdef void grow(Table* table) noexcept nogil:
    cdef Entry* old = table.entries
    cdef Entry* larger = <Entry*>reserve(table.size * GROWTH * sizeof(Entry))
    cdef size_t index, old_size = table.size
    if not larger:
        table.largest = table.size
        return
    table.entries, table.size, table.used = larger, old_size * GROWTH, 0
    for index in range(old_size):
        if old[index].work:
            place(table, &old[index])
    release(old, old_size * sizeof(Entry))


cdef inline void remember(Table* table, uint64_t key, Value value, uint32_t move, uint64_t work) noexcept nogil:
    cdef Entry entry
    entry.key, entry.value, entry.move, entry.work = key, value, move, min(work + 1, <uint64_t>0xFFFFFFFFU)
    if table.used * 2 > table.size and table.size < table.largest:
        grow(table)
    place(table, &entry)
