"""Which keys may be many or large. Those are *cold*: they are read only when asked for."""

COLD = ("history:", "memory:", "deck:", "media:", "photo:")
HISTORY, MEMORY, ROWS, MEDIA, FORMAT_2_PHOTO = COLD
DATABASE = "picnic-pairs"
STORES = {"history": (HISTORY, MEMORY), "decks": (ROWS, MEDIA, FORMAT_2_PHOTO)}  # By prefixes.
