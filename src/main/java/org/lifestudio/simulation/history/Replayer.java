package org.lifestudio.simulation.history;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.engine.Engine;
import org.lifestudio.simulation.Pace;

/**
 * The cells, and the engine that carries them towards a goal in history: from the nearest checkpoint, through the edits
 * on the way. An engine is opened only when there are generations to compute.
 */
public final class Replayer implements AutoCloseable {
    /** Bounds the work of a step back. */
    private static final long CHECKPOINT_NANOS = Duration.ofMillis(15).toNanos();

    /** Computing takes at least this many times as long as checkpointing. */
    private static final int WORK_TO_CHECKPOINT = 25;
    /** The collector pauses the window to copy what is kept, so large checkpoints are also rarer. */
    private static final int NANOS_A_BYTE = 60;

    private static final long LONGEST_FOR_MEMORY_NANOS = Duration.ofSeconds(1).toNanos();

    private static final BigInteger LONGEST_LEG = BigInteger.valueOf(Pace.MOST_GENERATIONS);

    private final Function<World, Engine> engines;
    private final CheckpointStore archive;
    private final LongSupplier clock;
    private final Deque<EditNode> ahead = new ArrayDeque<>();

    private @Nullable Engine engine;
    private EditNode era;
    private BigInteger generation;
    private BigInteger goal;

    /** The last still taken in this era. The engine may since have gone on. */
    private BoardState still;

    private @Nullable Pattern before;
    private long nanosToCheckpoint = CHECKPOINT_NANOS;

    public Replayer(Function<World, Engine> engines, CheckpointStore archive, LongSupplier clock, EditNode start) {
        this.engines = engines;
        this.archive = archive;
        this.clock = clock;
        era = start;
        still = startOf(start);
        generation = still.generation();
        goal = generation;
    }

    public EditNode era() {
        return era;
    }

    public BigInteger generation() {
        return generation;
    }

    public boolean hasArrived() {
        return ahead.isEmpty() && generation.equals(goal);
    }

    /** Empty until an engine is needed. */
    public String engineName() {
        return engine == null ? "" : engine.title();
    }

    /** Whether the engine leaps, so that the generation just before a goal costs as much again. */
    public boolean leaps() {
        return engine != null && engine.leaps();
    }

    public BoardState still() {
        if (engine != null && !still.generation().equals(generation)) {
            still = new BoardState(still.world().with(engine.snapshot()).at(generation), before);
        }
        return still;
    }

    public void checkpoint() {
        long started = clock.getAsLong();
        long bytes = archive.checkpoint(era, still());
        long forTime = WORK_TO_CHECKPOINT * (clock.getAsLong() - started);
        long forMemory = Math.min(LONGEST_FOR_MEMORY_NANOS, NANOS_A_BYTE * bytes);
        nanosToCheckpoint = Math.max(CHECKPOINT_NANOS, Math.max(forTime, forMemory));
    }

    /** Aims at a generation of an era, starting from here or from a checkpoint, whichever is nearer. */
    public void aim(EditNode target, BigInteger when) {
        ahead.clear();
        goal = when;
        BigInteger limit = when;
        EditNode from = target;
        while (!startFrom(from, limit)) {
            ahead.push(from);
            limit = from.generation();
            from = Objects.requireNonNull(from.previous());
        }
        makeDueEdits();
    }

    /** Aims at a later generation of the same history. */
    public void extend(BigInteger when) {
        goal = when;
    }

    /** Gives up the goal. */
    public void halt() {
        ahead.clear();
        goal = generation;
    }

    /** Goes back to a still of this era, without an engine. */
    public void rewind(BoardState earlier) {
        load(era, earlier);
        halt();
    }

    /** Gives up an engine that may be broken. */
    public void recover() {
        rewind(still);
    }

    /** Works until it arrives or is told to stop. */
    public void advance(BooleanSupplier stop) {
        while (!hasArrived()) {
            long started = clock.getAsLong();
            BigInteger from = generation;
            long due = leaps() || nanosToCheckpoint <= 0 ? Long.MAX_VALUE : nanosToCheckpoint;
            BooleanSupplier stopOrCheckpoint = () -> stop.getAsBoolean() || clock.getAsLong() - started > due;
            advanceTowards(ahead.isEmpty() ? goal : ahead.getFirst().generation(), stopOrCheckpoint);
            makeDueEdits();
            nanosToCheckpoint -= clock.getAsLong() - started;
            if (nanosToCheckpoint <= 0 && !generation.equals(from)) {
                checkpoint();
            }
            if (stop.getAsBoolean()) {
                return;
            }
        }
    }

    /** Changes cells in place, without reloading the engine. */
    public void paint(Edit.Paint paint) {
        BoardState was = still();
        World world;
        if (engine == null) {
            world = paint.apply(was.world());
        } else {
            engine.edit(paint.cleared(), paint.set());
            world = was.world().with(engine.snapshot());
        }
        Pattern earlier = was.before();
        still = new BoardState(
                world, earlier == null ? null : world.with(paint.apply(earlier)).pattern());
    }

    @Override
    public void close() {
        if (engine != null) {
            engine.close();
            engine = null;
        }
    }

    private boolean startFrom(EditNode from, BigInteger limit) {
        BoardState saved = archive.latest(from, limit);
        boolean here = from.id() == era.id() && generation.compareTo(limit) <= 0;
        if (here && (saved == null || saved.generation().compareTo(generation) <= 0)) {
            return true;
        }
        if (saved != null || from.previous() == null) {
            load(from, saved == null ? startOf(from) : saved);
            return true;
        }
        return false;
    }

    private void advanceTowards(BigInteger next, BooleanSupplier stop) {
        if (engine == null) {
            engine = engines.apply(still.world());
        }
        long gap = next.subtract(generation).min(LONGEST_LEG).longValueExact();
        // The last generation is taken alone, so that births and deaths can be counted.
        Pattern previous = gap == 1 ? still().world().pattern() : null;
        long done = engine.advance(gap == 1 || leaps() ? gap : gap - 1, stop);
        if (done > 0) {
            generation = generation.add(BigInteger.valueOf(done));
            before = previous;
        }
    }

    private void makeDueEdits() {
        while (!ahead.isEmpty() && ahead.getFirst().generation().equals(generation)) {
            EditNode next = ahead.pop();
            BoardState was = still();
            if (next.edit() instanceof Edit.OfCells edit) {
                paint(edit.on(was.world().pattern()));
                era = next;
            } else {
                World world = next.edit().apply(was.world());
                load(
                        next,
                        new BoardState(
                                world,
                                was.before() == null
                                        ? null
                                        : world.with(was.before()).pattern()));
            }
        }
    }

    private void load(EditNode from, BoardState loaded) {
        close();
        era = from;
        still = loaded;
        generation = loaded.generation();
    }

    private static BoardState startOf(EditNode start) {
        return BoardState.atStart(((Edit.Begin) start.edit()).start());
    }
}
