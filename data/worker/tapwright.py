"""Serves a project's Python functions to Tapwright. docs/functions.md describes the protocol.

A project's own code imports `skill` and `StepFailed` from here.
"""

from __future__ import annotations

import asyncio
import importlib
import inspect
import json
import logging
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, TextIO

Message = dict[str, Any]
Function = Callable[..., Any]

TYPES = {"str": "string", "int": "integer", "float": "number", "bool": "boolean", "list": "array", "dict": "object"}
skills: dict[str, tuple[Function, Message]] = {}


class StepFailed(Exception):
    """A step that a function ran has not passed."""

    def __init__(self, verdict: str, reason: str) -> None:
        super().__init__(reason)
        self.verdict = verdict


class NotFound(Exception):
    """The case names no function of the project's."""


def skill(description: str, **parameters: str) -> Callable[[Function], Function]:
    """Offers a function to the model. Each keyword describes the parameter of that name."""
    if not isinstance(description, str):
        raise TypeError('give a skill its description: @skill("…")')

    def register(function: Function) -> Function:
        own = list(inspect.signature(function).parameters.values())[1:]
        if unknown := set(parameters) - {one.name for one in own}:
            raise TypeError(f"{function.__name__} has no parameter {min(unknown)}")
        if function.__name__ in skills:
            raise TypeError(f"there are two skills called {function.__name__}")
        properties: Message = {one.name: {"description": parameters.get(one.name, "")} for one in own}
        for one in own:
            if kind := TYPES.get(getattr(one.annotation, "__name__", one.annotation)):
                properties[one.name]["type"] = kind
        required = [one.name for one in own if one.default is one.empty]
        schema = {"type": "object", "properties": properties, "required": required}
        skills[function.__name__] = (
            function,
            {"name": function.__name__, "description": description, "parameters": schema},
        )
        return function

    return register


class Channel:
    """Keeps the standard streams to itself, so that no print or input of a user's can get in the way."""

    def __init__(self) -> None:
        self.incoming: TextIO = os.fdopen(os.dup(0), encoding="utf-8")
        self.outgoing: TextIO = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

    def send(self, message: Message) -> None:
        self.outgoing.write(json.dumps(message, ensure_ascii=False, default=str, allow_nan=False) + "\n")
        self.outgoing.flush()

    def receive(self) -> Message:
        if not (line := self.incoming.readline()):
            os._exit(0)
        message: Message = json.loads(line)
        return message


class ReportHandler(logging.Handler):
    def __init__(self, channel: Channel) -> None:
        super().__init__()
        self.channel = channel

    def emit(self, record: logging.LogRecord) -> None:
        self.channel.send({"log": self.format(record), "level": record.levelname.lower()})


class Mini:
    """The first argument of every function."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self.user_logger = logging.Logger("user")
        self.user_logger.addHandler(ReportHandler(channel))

    def _ask(self, message: Message) -> Message:
        self._channel.send(message)
        answer = self._channel.receive()
        if answer["verdict"] != "pass":
            raise StepFailed(answer["verdict"], answer["reason"])
        return answer

    def step(self, words: str) -> None:
        """Carries out a step as a case would, and raises StepFailed unless it passes."""
        self._ask({"step": str(words)})

    def see(self) -> list[Message]:
        """The elements that can be seen."""
        elements: list[Message] = self._ask({"see": True})["elements"]
        return elements

    def screenshot(self) -> bytes:
        """As PNG."""
        return Path(self._ask({"see": True})["screenshot"]).read_bytes()

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"mini has no {name}: it is not Minium's, and has user_logger, step, see and screenshot")


def load(module: str, folders: list[Path]) -> Any:
    """Only from the project's folders. None if there is no such file."""
    relative = Path(*module.split("."))
    files = [folder / name for folder in folders for name in (relative.with_suffix(".py"), relative / "__init__.py")]
    if not any(file.is_file() for file in files):
        return None
    loaded = importlib.import_module(module)
    if Path(getattr(loaded, "__file__", None) or "").resolve() not in [file.resolve() for file in files]:
        raise NotFound(f"Python has a module of its own called {module}; rename yours")
    return loaded


def find(name: str, folders: list[Path]) -> Function:
    parts = name.split(".")
    if len(parts) < 2 or not all(part.isidentifier() for part in parts):
        raise NotFound("name it as module.function or module.Class.function")
    for length in range(len(parts) - 1, 0, -1):
        if (owner := load(".".join(parts[:length]), folders)) is None:
            continue
        for part in parts[length:]:
            if not hasattr(owner, part) or inspect.ismodule(getattr(owner, part)):
                raise NotFound(f"{owner.__name__} has no {part}")
            holder, owner = owner, getattr(owner, part)
        if not callable(owner):
            raise NotFound("it is not a function")
        wants_instance = inspect.isclass(holder) and next(iter(inspect.signature(owner).parameters), "") == "self"
        function: Function = getattr(holder(), parts[-1]) if wants_instance else owner
        return function
    raise NotFound(f"there is no file for it in {' or '.join(map(str, folders))}")


def answer(request: Message, mini: Mini, folders: list[Path]) -> Any:
    if "skills" in request:
        for module in request["skills"]:
            if load(module, folders) is None:
                raise NotFound(f"there is no module {module} in {' or '.join(map(str, folders))}")
        return [described for _, described in skills.values()]
    if "skill" in request:
        result = skills[request["skill"]][0](mini, **request["arguments"])
    else:
        result = find(request["call"], folders)(mini, *request["arguments"])
    return asyncio.run(result) if inspect.iscoroutine(result) else result


def describe(failure: BaseException) -> Message:
    if isinstance(failure, NotFound):
        return {"error": str(failure)}
    frames = [frame for frame in traceback.extract_tb(failure.__traceback__) if frame.filename != __file__]
    lines = traceback.format_list([frame for frame in frames if "importlib" not in frame.filename])
    if isinstance(failure, StepFailed):
        return {"error": str(failure), "verdict": failure.verdict, "traceback": "".join(lines)}
    verdict = "fail" if isinstance(failure, AssertionError) else "undecided"
    return {
        "error": f"{type(failure).__name__}: {failure}".rstrip(": "),
        "verdict": verdict,
        "traceback": "".join(lines),
    }


def main() -> None:
    sys.modules["tapwright"] = sys.modules[__name__]
    folders = [Path(folder) for folder in sys.argv[1:]]
    sys.path[:0] = map(str, folders)
    channel = Channel()
    mini = Mini(channel)
    while True:
        request = channel.receive()
        try:
            channel.send({"result": answer(request, mini, folders)})
        except BaseException as failure:  # sys.exit() in a user's function ends only that function
            channel.send(describe(failure))


if __name__ == "__main__":
    main()
