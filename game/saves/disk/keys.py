"""Which keys may be many or large. Those are *cold*: they are read only when asked for."""

HISTORY, ROWS, MEDIA, FORMAT_2_PHOTO = COLD = ("history:", "deck:", "media:", "photo:")
DATABASE = "picnic-pairs"
STORES = {"history": (HISTORY,), "decks": (ROWS, MEDIA, FORMAT_2_PHOTO)}  # By their prefixes.
