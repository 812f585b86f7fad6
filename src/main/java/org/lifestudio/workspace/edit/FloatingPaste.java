package org.lifestudio.workspace.edit;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.placement.Move;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.States;
import org.lifestudio.format.Reading;
import org.lifestudio.workspace.job.JobQueue;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.BoardInView;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Questions;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** A paste, a part or a library pattern that follows the pointer, from tab to tab, until it is placed. */
public final class FloatingPaste {

    /**
     * How far, in points, the mouse must move before the paste follows it again after a move by key. A hand that only
     * trembles on the mouse must not undo that move.
     */
    private static final double MOUSE_SLACK = 12;

    private final ActiveTab active;
    private final Pointer pointer;
    private final TaskLimit limit;
    private final Questions questions;
    private final Jobs jobs;
    private final Notices notices;
    private final Variable<Optional<HeldPattern>> floating = new Variable<>(Optional.empty());
    private final Variable<PasteMode> mode = new Variable<>(PasteMode.ADD);
    private final Variable<Cell> home = new Variable<>(Cell.ORIGIN);

    /** Turns and steps are computed in jobs, one after another, since the pattern may be huge. */
    private final JobQueue changes = new JobQueue();

    /** Whether the last paste was dropped, rather than being still in hand or placed. */
    private final Variable<Boolean> cancelled = new Variable<>(false);

    /** Whether the paste stays in hand each time it is placed, as a part does. */
    private boolean repeats;

    /** Where the mouse was when a key last moved the paste. */
    private Optional<Pixel> restingMouse = Optional.empty();

    FloatingPaste(ActiveTab active, Pointer pointer, TaskLimit limit, Questions questions, Jobs jobs, Notices notices) {
        this.questions = questions;
        this.active = active;
        this.pointer = pointer;
        this.limit = limit;
        this.notices = notices;
        this.jobs = jobs;
        pointer.cell().subscribe(cell -> cell.filter(any -> !isMouseResting()).ifPresent(this::follow));
        active.tabs()
                .onChange(() -> floating.get().ifPresent(held -> {
                    follow(pointer.cellOrMiddle());
                    home.set(pointer.cellOrMiddle());
                    offerRule(held.rule());
                }));
    }

    public Value<Optional<HeldPattern>> floating() {
        return floating;
    }

    public Variable<PasteMode> mode() {
        return mode;
    }

    /** Returns the cell that the paste's offset is measured from: where it was copied, last placed or picked up. */
    public Variable<Cell> home() {
        return home;
    }

    public boolean isHeld() {
        return floating.get().isPresent();
    }

    public Value<Boolean> held() {
        return floating.map(Optional::isPresent);
    }

    public Value<Boolean> heldOrSelected() {
        return held().flatMap(held -> active.hasSelection().map(selected -> held || selected));
    }

    /** Picks up a pattern, which then follows the pointer. Undo will list its placing under that name. */
    public void pickUp(String name, Reading reading) {
        World world = reading.document().world();
        cancel();
        reading.warningsWithoutChoice().forEach(notices::problem);
        if (world.pattern().isEmpty()) {
            notices.tell("That pattern has no live cells.");
            return;
        }
        Cells shape = world.cells().centred();
        World original = new World(
                world.rule(), Topology.PLANE, shape, world.generation().mod(BigInteger.TWO));
        active.camera().makeRoomFor(Patterns.box(shape.occupied()));
        home.set(pointer.cellOrMiddle());
        cancelled.set(false);
        floating.set(Optional.of(new HeldPattern(name, shape, Cell.ORIGIN, original, 0)));
        follow(pointer.cellOrMiddle());
        keepInStep();
        offerRule(world.rule());
    }

    /** Picks up a pattern that stays in hand each time it is placed. */
    public void pickUpToRepeat(String name, Reading reading) {
        pickUp(name, reading);
        repeats = true;
    }

    public void nudge(long dx, long dy) {
        restMouse();
        floating.get().ifPresent(held -> moveTo(held.place().plus(dx, dy)));
    }

    public void turn(Orientation turn) {
        change("Turning", (held, progress) -> held.turned(turn));
    }

    /** Runs the paste by itself for that many generations, or rewinds it if the number is negative. */
    public void advance(long generations) {
        if (limit.refuses()) {
            return;
        }
        Rule rule = active.inView().rule();

        change(
                generations < 0 ? "Rewinding" : "Advancing",
                (held, progress) -> held.later(generations, rule, progress));
    }

    /**
     * Places the paste once its pending turns and steps are done, so that keys pressed in quick succession all count.
     */
    public void place(boolean keep) {
        boolean keeps = keep || repeats;
        Cell place = floating.get().map(HeldPattern::place).orElse(Cell.ORIGIN);
        Tab tab = active.get();
        keepInStep();
        changes.whenIdle(() -> floating.get()
                .ifPresent(held -> keepingStates(tab, held, () -> {
                    placeOn(tab, held.at(place));
                    home.set(place);
                    if (!keeps) {
                        putDown();
                    }
                })));
    }

    public void cancel() {
        cancelled.set(true);
        putDown();
    }

    private void putDown() {
        changes.cancel();
        repeats = false;
        restingMouse = Optional.empty();
        floating.set(Optional.empty());
    }

    /** Makes a move that a search has found. Its turn uses no job, so it is only for small patterns. */
    void jump(Move move) {
        Cell shift = move.shift();
        floating.set(floating.get()
                .map(held -> held.turned(move.turn())
                        .at(move.turn().apply(held.place()).plus(shift.x(), shift.y()))));
        if (move.phase() != 0) {
            advance(move.phase());
        }
    }

    /** Keeps the paste where it is until the mouse has moved by more than a tremble. */
    void restMouse() {
        restingMouse = pointer.mouse().get();
    }

    /** Advances the paste by one generation, if that gives it the parity of the board. */
    private void keepInStep() {
        changes.whenIdle(() -> floating.get()
                .filter(held -> held.isOutOfStepWith(active.inView()))
                .ifPresent(held -> {
                    notices.tell(
                            "This rule treats odd and even generations differently, so the paste was advanced one generation to match the board.");
                    start("Advancing", held::withOtherParity);
                }));
    }

    /** Places the paste if the board can hold its states, turning History on for marks. Otherwise the user chooses first. */
    private void keepingStates(Tab tab, HeldPattern held, Runnable place) {
        Rule rule = tab.rule().get();
        Runnable changeRuleAndPlace = () -> {
            tab.setRule(held.rule());
            if (tab.rule().get().equals(held.rule())) {
                place.run();
            }
        };
        if (held.shape().planes().isEmpty()
                || States.converted(held.shape(), held.rule(), rule).equals(held.shape())) {
            place.run();
        } else if (!held.ruleOncePlaced(rule).equals(rule)) {
            changeRuleAndPlace.run();
            notices.tell("The board now runs " + held.rule() + ", so that the marks are kept.");
        } else {
            questions.ask(
                    "Placing would lose states",
                    "This pattern is for the rule " + held.rule() + ". The board runs " + rule
                            + ", which does not have all its states, so some cells would change or be left out.",
                    List.of(
                            new Questions.Answer("Change the rule", changeRuleAndPlace),
                            new Questions.Answer("_Place anyway", place)));
        }
    }

    private void placeOn(Tab tab, HeldPattern held) {
        Box box = held.cells().occupied().bounds().orElse(null);
        if (box == null) {
            return;
        }
        BoardInView board = tab.board().inView();

        tab.controller().edit(held.name(), mode.get().edit(held.cells(), held.rule()));
        if (!board.topology().box().contains(box)) {
            notices.tell("The cells that fell outside the grid were left out.");
        }
    }

    private void offerRule(Rule wanted) {
        Rule rule = active.get().rule().get();
        if (!sameApartFromMarks(wanted, rule)) {
            Notices.Notice mismatch = notices.offer(
                    "That pattern is for the rule " + wanted + ", and this board runs " + rule + ".",
                    "Change rule",
                    () -> active.get()
                            .setRule(keepingMarks(wanted, active.get().rule().get())));
            Value<Boolean> differs = active.follow(Tab::rule).map(now -> !sameApartFromMarks(wanted, now));
            notices.keepWhile(mismatch, Value.both(differs, cancelled.map(dropped -> !dropped)));
        }
    }

    /** Returns the wanted rule with the board's History or Super, if it can have them. */
    private static Rule keepingMarks(Rule wanted, Rule boardRule) {
        return boardRule instanceof MarkedRule marked && wanted instanceof BinaryRule base && !base.hasB0()
                ? new MarkedRule(base, marked.kind())
                : wanted;
    }

    private static boolean sameApartFromMarks(Rule one, Rule other) {
        return (one instanceof MarkedRule marked ? marked.base() : one)
                .equals(other instanceof MarkedRule marked ? marked.base() : other);
    }

    private boolean isMouseResting() {
        return restingMouse
                .flatMap(rest -> pointer.mouse().get().map(rest::distance))
                .filter(distance -> distance < MOUSE_SLACK * active.camera().pixelRatio())
                .isPresent();
    }

    private void follow(Cell pointedAt) {
        restingMouse = Optional.empty();
        moveTo(pointedAt);
    }

    private void moveTo(Cell place) {
        floating.get()
                .filter(held -> held.shape().occupied().bounds().stream()
                        .allMatch(box -> Pattern.PLANE.contains(box.moved(place.x(), place.y()))))
                .ifPresent(held -> floating.set(Optional.of(held.at(place))));
    }

    private void change(String title, BiFunction<HeldPattern, Progress, HeldPattern> change) {
        changes.whenIdle(() ->
                floating.get().ifPresent(from -> start(title, progress -> change.apply(from, progress))));
    }

    private void start(String title, Function<Progress, HeldPattern> change) {
        changes.waitFor(jobs.run(
                title, change, changed -> floating.set(floating.get().map(now -> changed.at(now.place())))));
    }
}
