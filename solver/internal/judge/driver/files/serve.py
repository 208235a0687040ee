# Serves the judge's requests. SOURCE, FILE and IMPORTS stand above, and so does call.py.
import __future__
import os
import sys
import tempfile
import threading
import time
import types

MARK = "\x1erookery "
LEAST_TIMED = 0.02  # seconds; a browser's clock may tick only each millisecond

standard_input = tempfile.TemporaryFile(buffering=0)
outputs = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}


def give_input(text: str) -> None:
    """Make the three streams anew, since a program may close them. They are real, so that open(0) works too."""
    standard_input.seek(0)
    standard_input.truncate()
    standard_input.write(text.encode())
    standard_input.seek(0)
    os.dup2(standard_input.fileno(), 0)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    restore_outputs()


def restore_outputs() -> None:
    for descriptor, saved in outputs.items():
        os.dup2(saved, descriptor)
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    sys.stdout = open(1, "w", buffering=8192, encoding="utf-8", errors="replace", closefd=False)
    sys.stderr = open(2, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)


class Driver:
    """Runs the source once, and so learns whether it reads its input or offers a function."""

    def __init__(self) -> None:
        self.code: Any = None
        self.function: Optional[Callable[..., Any]] = None
        self.imports: Dict[str, Any] = {}
        exec(IMPORTS, self.imports)

    def run_source(self, arguments: Tuple[Any, ...]) -> None:
        self.code = self.code or compile(SOURCE, FILE, "exec", __future__.annotations.compiler_flag)
        give_input("".join(json.dumps(argument, separators=(",", ":")) + "\n" for argument in arguments))
        module = types.ModuleType("__main__")
        vars(module).update(self.imports, __file__=FILE)
        sys.modules["__main__"], sys.argv = module, [FILE]
        failure: Optional[BaseException] = None
        try:
            exec(self.code, vars(module))
        except (Exception, SystemExit) as error:
            failure = error
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()

        if standard_input.tell() > 0:
            vars(module).clear()  # which flushes the files that it left open
            if failure and not (isinstance(failure, SystemExit) and not failure.code):
                raise failure
            return
        # An example that fails is no reason to run no test.
        in_example = isinstance(failure, (AssertionError, SystemExit)) or failure and len(lines_in(failure, FILE)) > 1
        if failure and not in_example:
            raise failure
        try:
            self.function = find_solution(vars(module), len(arguments))
        except Unfit as unfit:
            raise failure or unfit

    def answer(self, rows: str, k: int) -> str:
        if self.function is None:
            self.run_source(arguments_of(rows, k))
        if self.function is None:
            return "program"
        return "answer " + text_of(self.function(*arguments_of(rows, k)))

    def time(self, rows: str, k: int) -> str:
        if self.function is None:
            self.run_source(arguments_of("0" if k else rows, min(k, 1)))
        calls = 1
        while True:
            copies = [arguments_of(rows, k) for _ in range(calls)]
            start = time.perf_counter()
            for arguments in copies:
                result = (self.function or self.run_whole)(*arguments)
                result = list(result) if inspect.isgenerator(result) else result
            took = time.perf_counter() - start
            if took >= LEAST_TIMED or calls * len(rows) > 1_000_000:
                return f"time {took / calls} {text_of(result if k == 0 else len(result))}"
            calls *= 4

    def run_whole(self, *arguments: Any) -> Any:
        """Run a whole program, and return what it printed, read as JSON."""
        restore_outputs()
        shown = outputs[1]
        with tempfile.TemporaryFile(buffering=0) as printed:
            outputs[1] = printed.fileno()
            try:
                self.run_source(arguments)
                restore_outputs()
            finally:
                outputs[1] = shown
            printed.seek(0)
            return json.loads(printed.read().replace(b"(", b"[").replace(b")", b"]"))

    def reply(self, request: str) -> str:
        rows, k, *timed = request.split()
        try:
            return self.time(rows, int(k)) if timed else self.answer(rows, int(k))
        except Unfit as unfit:
            return f"unfit 0 {unfit}"
        except (Exception, SystemExit) as error:
            if self.code is None:
                return f"unfit {getattr(error, 'lineno', None) or 0} {type(error).__name__}: {getattr(error, 'msg', error)}"
            lines = [0] + lines_in(error, FILE)
            return f"error {lines[-1]} {describe(error)}"


driver = Driver()


def serve(request: str) -> None:
    try:
        reply = driver.reply(request)
    finally:
        restore_outputs()
    print(MARK, file=sys.stderr, flush=True)
    print(MARK + reply, flush=True)


# The page calls serve itself.
if __name__ == "__main__":
    sys.path[0] = os.path.dirname(os.path.abspath(FILE))
    own_module = sys.modules["__main__"]  # kept, since the user's takes its place
    for line in open(os.dup(0)):
        serve(line)
