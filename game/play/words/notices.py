"""What the game says about storage, codes and backups."""

NOT_KEPT = "Your progress is not being kept: this browser's storage is full or blocked."
NEWER_SAVE = "Your save is from a newer version. Reload to update; until then, play is not kept."
SET_ASIDE = "Part of your save could not be read, so it was set aside. The rest is safe."

CODE_MISSING = "There is no deal code there. Paste the code or link that your friend sent."
CODE_TOO_LONG = "That deal code is too long. Ask your friend to send it again."
CODE_TOO_SHORT = "That deal code is cut short. Ask your friend to send it again."
CODE_DAMAGED = "That deal code is damaged. Ask your friend to send it again."

BACKUP_SAVED = "Backup saved to your downloads."
BACKUP_TOO_LARGE = "That file is over 10 MB, too large to be a backup. Nothing changed."
BACKUP_UNREADABLE = "The browser could not read that file. Nothing changed."
BACKUP_NOT_JSON = "That file is cut short, or is not a JSON backup. Nothing changed."
BACKUP_NOT_OURS = "That file is not a Picnic Pairs backup. Nothing changed."
BACKUP_NEWER = "That backup is from a newer version. Reload to update, then try again."
BACKUP_NOT_STORED = "This browser's storage is full or blocked. Nothing changed."


def backup_damaged(part: str) -> str:
    return f"The {part} in that backup are damaged. Nothing changed."
