"""Cards with an ability that random play cannot be expected to reach. Staged positions test them."""

STAGED = [
    'Star-vader, "Omega" Glendios',  # its win needs five locked cards
    "Docking Deletor, Greion",  # its ACT needs four Deletors out of the main deck, and the bundled list has three
]
