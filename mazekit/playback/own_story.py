"""Turns the recording of a learner's function into the same kind of Trace as a built-in's."""

from collections import Counter, defaultdict
from functools import lru_cache

from ..algorithms.catalogue import Algorithm, Options
from ..grid import NONE
from ..learner.explain import brief
from ..learner.guard import global_randomness, guarded
from ..learner.on_rows import LOOKED
from ..learner.recorder import CHANGES, STATEMENTS, Change, Moment, Recorder
from ..learner.statements import Statement
from ..learner.suspects import suspect_of
from ..learner.trail import Listed, Move
from ..maze import Maze
from ..maze.diagnosis import Report, examine_generator, examine_solver, remark_on_directions
from ..maze.faults import fault_bits
from ..maze.history import as_doors, line_of, movement
from ..maze.making import Plan
from ..maze.own import for_solver, prepared
from ..maze.route_faults import judge_route
from ..problems import Problem
from .trace import DONE, DOORS, FAULT, LINK, LOOK, ROUTE, UNSEEN, Trace, Wording

SIDES_IN = [[side for side in range(6) if bits >> side & 1] for bits in range(64)]

Place = tuple[str, int]  # a file and a line


def trace_own_generator(plan: Plan, seed: int) -> tuple[Trace, Maze | None]:
    algorithm, grid = plan.algorithm, plan.grid
    function = prepared(algorithm, grid, plan.options)
    with guarded(seed) as guard:
        untouched = global_randomness()
        report = examine_generator(guard, function, grid, seed, algorithm.form, plan.start)
        is_unseeded = global_randomness() != untouched
    teller = Teller(algorithm, report, stop="carve", done="carved")
    teller.tell()
    praise = "A perfect maze: every cell is reached, and there are no loops."
    if is_unseeded:
        praise += " But it uses the global random, which the whole notebook shares: use rng."
    teller.conclude(praise)
    return teller.trace, None if report.doors is None else Maze.of(grid, report.doors, seed)


def trace_own_solver(maze: Maze, algorithm: Algorithm, options: Options) -> Trace:
    function, maze = prepared(algorithm, maze.cells, options), for_solver(algorithm, maze)
    with guarded(maze.seed or 0) as guard:
        report = examine_solver(guard, function, maze)
    teller = Teller(algorithm, report, stop="cell", unseen="not reached", done="looked at")
    trace = teller.trace
    trace.begin_with(maze)
    teller.tell()
    praise = "There is no route, and it says so."
    if report.route and not report.problems:
        longer = judge_route(maze, report.outcome.value)
        praise = f"A shortest route. Its length in cells is {len(report.route)}."
        praise = f"A true route. {longer.text}" if longer else praise
    if report.outcome.ending == "returned":
        teller.draw_route(praise)
    teller.conclude(praise)
    return trace


def listing(recorder: Recorder) -> dict[Place, str]:
    """The lines of every function that ran, each once, with a gap between functions."""
    lines: dict[Place, str] = {}
    functions = recorder.functions
    spans = [(each.source, each.source.span_of(each.code)) for each in functions]
    for function, (source, span) in zip(functions, spans):
        if any(other is source and around[0] < span[0] <= around[-1] for other, around in spans):
            continue  # it is defined inside another
        if lines:
            lines[f"gap {len(lines)}", 0] = ""
        if not (texts := source.lines[span.start - 1 : span.stop - 1]):
            name = function.code.co_name
            lines[name, 0] = f"# The source of {name} is not available."
        margin = len(texts[0]) - len(texts[0].lstrip()) if texts else 0
        for number, text in zip(span, texts):
            lines[source.file, number] = text.removeprefix(texts[0][:margin]).rstrip()
    return lines


def literal(text: str) -> str:
    """Text as a sentence of a trace, in which braces would mark a blank."""
    return text.replace("{", "{{").replace("}", "}}")


@lru_cache(maxsize=4096)
def write_sentence(line: str, old: int, new: int, sides: tuple[str, ...]) -> str:
    return f"{line} {movement(old, new, sides)} of {{cell}}, which now holds "


class Teller:
    """Plays a report's steps into a trace."""

    def __init__(self, algorithm: Algorithm, report: Report, **words: str) -> None:
        self.report, self.trail, self.grid = report, report.trail, report.recorder.grid
        self.source = listing(report.recorder)
        self.index = {place: number for number, place in enumerate(self.source)}
        name = report.recorder.worklist.name
        wording = Wording("Call stack", "on the stack", "Depth", **words)
        if self.trail.is_list:
            words["head"] = "next" if report.recorder.worklist.from_front else ""
            wording = Wording(f"List: {name}", f"in {name}", f"Length of {name}", **words)
        self.trace = Trace(self.grid, wording, algorithm.name, list(self.source.values()))
        self.trace.line_numbers = [line for _, line in self.source]
        self.trace.suspect = self.index.get(suspect_of(algorithm.function) or ("", 0), NONE)
        self.neighbours: list[list[int]] = self.grid.neighbours.tolist()
        self.held: dict[Listed, int] = {}  # the cell of each entry of the stack or queue
        self.times_held = [0] * self.grid.size
        self.is_seen = [False] * self.grid.size
        self.marks: Counter[int] = Counter()
        self.walls = int((self.grid.neighbours < self.grid.size).sum()) // 2
        self.current = NONE
        self.found_at: dict[int, list[Problem]] = defaultdict(list)
        for problem in report.problems:
            self.found_at[problem.step].append(problem)

    def tell(self) -> None:
        recorder, last = self.report.recorder, self.report.last
        changes_at: dict[int, list[Change]] = defaultdict(list)
        for change in recorder.changes:
            changes_at[min(change.step, last)].append(change)
        for step, move in enumerate(self.trail.moves):
            if move.gone or move.new:
                self.move(move)
            if step < last or step == len(recorder.moments) - 1:
                self.step(recorder.moments[step], move, changes_at.get(min(step, last), []))

    def step(self, moment: Moment, move: Move, changes: list[Change]) -> None:
        trace, statement = self.trace, moment.statement
        said, other = "", NONE
        if changes:
            statement = changes[-1].statement or statement
            said, other = self.apply(changes, line_of(statement))
        if not said or moment.said and changes[-1].value is LOOKED:
            said = literal(moment.said or self.quote(statement))
        if not changes and self.trail.is_path and self.held:
            self.current = next(reversed(self.held.values()))
        trace.line = self.place_of(statement)
        is_stop = trace.beats[-1:] == [len(trace)] if trace.ends else bool(changes)
        cell = self.current if moment.call or changes else NONE
        self.say(said, cell, other, is_stop, moment.variables, move)

    def say(self, said: str, cell: int, other: int, stop: bool, variables: str, move: Move) -> None:
        """End a step, which tells of a fault instead if there is one."""
        trace, problems = self.trace, self.found_at.get(len(self.trace))
        if problems:
            for marked, bits in fault_bits(problems).items():
                self.marks[marked] |= bits
                trace.put(FAULT, marked, self.marks[marked])
            problem = problems[0] if problems[0] is self.report.problems[0] else problems[-1]
            said = literal(f"✗ {problem.text}".replace("`", ""))
            if problem.line:
                trace.line = self.index.get((problem.file, problem.line), NONE)
        trace.variables.append(variables)
        trace.own_list.append(move.rows)
        trace.say(said, cell, other, stop=stop or bool(problems), count=move.length)

    def place_of(self, statement: Statement | None) -> int:
        return self.index.get((statement.file, statement.line), NONE) if statement else NONE

    def quote(self, statement: Statement | None) -> str:
        if not statement:
            return "It has finished."
        text = self.source.get((statement.file, statement.line), "").strip()
        return f"Line {statement.line}: {text}" if text else f"Line {statement.line} runs."

    def move(self, move: Move) -> None:
        """Colour the cells that have left or joined the stack or queue."""
        trace, held, times_held = self.trace, self.held, self.times_held
        for item in move.gone:
            if (cell := held.pop(item, NONE)) != NONE:
                self.current = cell
                times_held[cell] -= 1
                if trace.ends:
                    self.see(cell)
                if not times_held[cell]:
                    trace.drop(cell, DONE if self.is_seen[cell] else UNSEEN)
        for item in move.new:
            if (cell := self.trail.cells.get(item, NONE)) != NONE:
                if not times_held[cell]:
                    below = next(reversed(held.values()), NONE) if self.trail.is_path else NONE
                    trace.add(cell, below if below in self.neighbours[cell] else NONE)
                if trace.ends and self.trail.is_path:
                    self.see(cell)
                self.current = self.current if self.trail.is_list else cell
                held[item] = cell
                times_held[cell] += 1

    def see(self, cell: int) -> None:
        """A solver looks at a cell, or takes it."""
        if not self.is_seen[cell]:
            self.is_seen[cell] = True
            self.trace.beats.append(len(self.trace))
            if not self.times_held[cell]:
                self.trace.put(LOOK, cell, DONE)

    def apply(self, changes: list[Change], line: str) -> tuple[str, int]:
        """Make a step's changes. Return its sentence, and the other cell that this names."""
        writes = []
        for change in changes:
            self.current = change.cell
            if change.value is LOOKED:
                self.see(change.cell)
            else:
                writes.append((change, self.trace.doors[change.cell], self.write(change)))
        if not writes:
            return f"{line} looks at {{cell}}.", NONE
        (first, _, _), (change, old, new) = writes[0], writes[-1]
        self.current = change.cell
        if len(writes) == 1:
            said = write_sentence(line, old, new, self.grid.sides)
            return f"{said}{literal(brief(change.value))}.", NONE
        if len(writes) == 2 and first.cell in self.neighbours[change.cell]:
            side = self.neighbours[change.cell].index(first.cell)
            if old ^ new == 1 << side and writes[0][1] ^ writes[0][2] == 1 << (side ^ 1):
                verb = "opens" if new > old else "shuts"
                return f"{line} {verb} the passage from {{other}} to {{cell}}.", first.cell
        return f"This step writes to {len({each.cell for each, _, _ in writes})} cells.", NONE

    def write(self, change: Change) -> int:
        trace, cell = self.trace, change.cell
        old, new = trace.doors[cell], as_doors(change.value, self.grid)
        trace.doors[cell] = new
        trace.put(DOORS, cell, new)
        if trace.ends:
            if not new:
                self.see(cell)
            return new
        if not self.is_seen[cell] and new:
            self.is_seen[cell] = True
            if not self.times_held[cell]:
                trace.put(LOOK, cell, DONE)
        for side in SIDES_IN[old ^ new]:
            if (beyond := self.neighbours[cell][side]) < trace.size:
                self.beat(bool(new >> side & 1), bool(trace.doors[beyond] >> (side ^ 1) & 1))
        return new

    def beat(self, is_open: bool, is_facing_open: bool) -> None:
        """Count a passage once both of its doors have moved."""
        if is_open == is_facing_open:
            if not self.walls and len(self.trace.beats) >= self.grid.size:
                self.trace.beats.clear()  # it adds walls, and has only been clearing the ground
            self.walls += -1 if is_open else 1
            self.trace.beats.append(len(self.trace))

    def draw_route(self, praise: str) -> None:
        trace, route = self.trace, self.report.route
        variables, move = trace.variables[-1], self.trail.moves[-1]
        drawn = {NONE}
        for before, cell in zip([NONE, *route], route):
            trace.put(LOOK, cell, ROUTE)
            if cell not in drawn:
                drawn.add(cell)
                trace.put(LINK, cell, before + 1)
            if before != NONE:  # a solver may have shut the door behind it
                trace.open(before, self.neighbours[before].index(cell), cell)
                trace.beats.pop()
            verb = "begins at" if before == NONE else "goes on to"
            self.say(f"The route {verb} {{cell}}.", cell, NONE, False, variables, move)
        self.say(f"✓ {praise}", NONE, NONE, True, variables, move)

    def conclude(self, praise: str) -> None:
        trace, report = self.trace, self.report
        trace.verdict = f"✓ {praise}"
        if report.problems:
            trace.verdict = f"✗ {remark_on_directions(report.recorder)}"
            trace.faults = report.worth_telling()
        trace.notice = notice(report)
        if report.outcome.printed:
            trace.variables[-1] += "\nIt printed: " + " ⏎ ".join(report.outcome.printed[:8])


def notice(report: Report) -> str:
    """Says so, if any step stands for more than one statement."""
    (first, _), *later = report.recorder.grains.items()
    if report.last < len(report.recorder.moments) - 1:
        return "\nThe last step stands for the rest of the run."
    if later:
        return f"\nIt is a long run, so from step {later[0][1]} the steps are coarser."
    if first == STATEMENTS:
        return ""
    if first == CHANGES:
        return "\nAt this size, only lines that change the maze or the stack are steps."
    return "\nAt this size, the steps are coarser: each is many lines."
