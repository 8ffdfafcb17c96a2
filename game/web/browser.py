"""What the session is handed from the browser: its storage and its calendar."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta, timezone

from pyodide.ffi import JsException, jsnull
from pyscript import window

from game.play.saves.shelf import StorageError
from game.web.dom import Js


@contextmanager
def _local_storage() -> Iterator[Js]:
    """With site data blocked, even naming localStorage throws, or gives null."""
    try:
        storage = window.localStorage
        if storage is jsnull:
            raise StorageError
        yield storage
    except JsException as error:
        raise StorageError from error


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _local_storage() as storage:
            text = storage.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _local_storage() as storage:
            storage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _local_storage() as storage:
            storage.removeItem(key)

    def everything(self) -> dict[str, str]:
        # One crossing into JavaScript, however many keys there are.
        with _local_storage() as storage:
            return dict(json.loads(window.JSON.stringify(storage)))


def local_now() -> datetime:
    now = window.Date.new()
    zone = timezone(timedelta(minutes=-now.getTimezoneOffset()))
    return datetime.fromtimestamp(now.getTime() / 1000, zone)
