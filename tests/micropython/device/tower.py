"""The firmware from its bundle on littlefs, on a board whose wires lead to `tests.support.rig`.

A request is a line of JSON. Answers are records: a letter, a 16-bit length, that many bytes.
"""

import binascii
import gc
import hashlib
import json
import sys

import framebuf

image, launcher, build, screen_type, seed, holding, heap_bytes, carried = sys.argv[1:]


class Output:
    """Gathers records in one buffer, for speed and to leave the heap alone."""

    def __init__(self):
        self._buffer = memoryview(bytearray(2048))
        self._used = 0

    def send(self, letter, data):
        size = len(data)
        if self._used + 3 + size > len(self._buffer):
            self.flush()
        buffer, at = self._buffer, self._used
        buffer[at], buffer[at + 1], buffer[at + 2] = ord(letter), size & 0xFF, size >> 8
        buffer[at + 3 : at + 3 + size] = data
        self._used += 3 + size

    def flush(self):
        sys.stdout.buffer.write(self._buffer[: self._used])
        self._used = 0


output = Output()


class Spi:
    def write(self, data):
        output.send("S", data)


def pin(gpio):
    levels = bytes((gpio, 0)), bytes((gpio, 1))
    return lambda level: output.send("P", levels[level])


class Pwm:
    def freq(self, hertz):
        if hertz < 8:  # as on the Pico
            raise ValueError("freq too small")

    def duty_u16(self, duty):
        pass


class Inputs:
    def __init__(self):
        self.waiting = []
        self.down = int(holding)

    def poll(self):
        return self.waiting.pop(0) if self.waiting else -1

    def is_down(self, key):
        return key == self.down


class Noise:
    name = "seeded hash"
    stuck = False
    _state = seed.encode()

    def read(self, samples):
        for at in range(0, len(samples), 32):
            self._state = hashlib.sha256(self._state).digest()
            size = min(32, len(samples) - at)
            samples[at : at + size] = bytes(size) if self.stuck else self._state[:size]


class Serial:
    arrived = b""

    def read(self, into):
        count = min(len(into), len(self.arrived))
        into[:count] = self.arrived[:count]
        self.arrived = self.arrived[count:]
        return count

    def write(self, data):
        output.send("U", data[:256])
        return min(len(data), 256)


class Clock:
    ms = 0

    def now_ms(self):
        return self.ms


class System:
    chip = "virtual"
    runtime = "MicroPython unix port"
    build = build
    screen_type = screen_type
    heap_bytes = int(heap_bytes)  # of the Pico that this stands for
    carried = json.loads(carried)
    unique_id = hashlib.sha256(seed.split("/")[0].encode()).digest()[:8]

    def free_heap(self):
        gc.collect()
        return gc.mem_free()

    def __init__(self):
        from dicetower.drivers import heap

        self.heap = heap

    def restart(self, carried):
        output.send("R", json.dumps(carried).encode())
        raise SystemExit

    def set_dummy_load(self, on):
        pass


class Board:
    def __init__(self, flash, texts):
        from dicetower.drivers import buzzer, displays

        bus = displays.Bus(Spi(), pin, lambda: 0, lambda ms: None)
        self.screen, self.dice = bus.connect(self.bitmap, build, screen_type)
        self.inputs = Inputs()
        self.buzzer = buzzer.Buzzer(Pwm())
        self.noise = Noise()
        self.flash = flash
        self.texts = texts
        self.serial = Serial()
        self.clock = Clock()
        self.system = System()

    def bitmap(self, columns, width, height):
        return framebuf.FrameBuffer(columns, width, height, framebuf.MONO_VLSB)


def power_on():
    import nor

    chip = nor.FileChip(image)
    nor.mount(chip)
    with open(launcher) as file:
        main = {"__name__": "main"}
        exec(file.read(), main)
    main["mount"](main["Bundle"](open(nor.MOUNT + main["BUNDLE_FILE"], "rb")))  # noqa: SIM115

    board = Board(nor.data_folder(), open(nor.MOUNT + "/dicetower.texts", "rb"))  # noqa: SIM115
    # As the supervisor does, scaled: loading must not fragment the heap.
    gc.threshold(max(4096, (System.heap_bytes - 180 * 1024) // 2) * 3 // 2)
    from dicetower.app import App

    return chip, board, App(board)


def column(game, player, index):
    sheet = game.sheets[player]
    boxes = [sheet.box(index, row) for row in range(len(game.ruleset.rows))]
    return [boxes, sheet.column_total(index), [n for _, n in sheet.ruleset.tallies(sheet)]]


def serve(chip, board, app):
    while line := sys.stdin.readline():
        request = json.loads(line)
        board.inputs.down = request.get("down", -1)
        if "key" in request:
            board.inputs.waiting.append(request["key"])
        board.serial.arrived += binascii.a2b_base64(request.get("serial", ""))
        board.noise.stuck = request.get("stuck", board.noise.stuck)
        chip.changes_left = request.get("cut_after", chip.changes_left)
        clock = board.clock
        end_ms = clock.ms + request.get("wait", 0)
        while clock.ms < end_ms:
            clock.ms += max(1, min(app.step(), end_ms - clock.ms))
        answer = None
        if "heap" in request:
            answer = board.system.free_heap()
        elif "column" in request:
            answer = column(app.live.game, *request["column"])
        output.send(".", json.dumps([len(board.serial.arrived), answer]).encode())
        output.flush()


try:
    serve(*power_on())
except Exception as error:
    sys.print_exception(error, sys.stderr)
finally:
    output.flush()
