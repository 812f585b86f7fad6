package org.lifestudio.simulation;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Pattern;
import org.lifestudio.core.World;
import org.lifestudio.engine.Engine;

/**
 * The cells, and the engine that carries them towards a goal in history: from the nearest checkpoint, through the edits
 * on the way. An engine is opened only when there are generations to compute.
 */
final class Board implements AutoCloseable {
    /** Bounds the work of a step back. */
    private static final long CHECKPOINT_NANOS = Duration.ofMillis(15).toNanos();

    /** Computing takes at least this many times as long as checkpointing. */
    private static final int WORK_TO_CHECKPOINT = 25;
    /** The collector pauses the window to copy what is kept, so large checkpoints are also rarer. */
    private static final int NANOS_A_BYTE = 60;

    private static final long LONGEST_FOR_MEMORY_NANOS = Duration.ofSeconds(1).toNanos();

    private static final BigInteger LONGEST_LEG = BigInteger.valueOf(Pace.MOST_GENERATIONS);

    private final Function<World, Engine> engines;
    private final Archive archive;
    private final LongSupplier clock;
    private final Deque<Era> ahead = new ArrayDeque<>();

    private @Nullable Engine engine;
    private Era era;
    private BigInteger generation;
    private BigInteger goal;

    /** The last still taken in this era. The engine may since have gone on. */
    private Still still;

    private @Nullable Pattern before;
    private long nanosToCheckpoint = CHECKPOINT_NANOS;

    Board(Function<World, Engine> engines, Archive archive, LongSupplier clock, Era start) {
        this.engines = engines;
        this.archive = archive;
        this.clock = clock;
        era = start;
        still = startOf(start);
        generation = still.generation();
        goal = generation;
    }

    Era era() {
        return era;
    }

    BigInteger generation() {
        return generation;
    }

    boolean hasArrived() {
        return ahead.isEmpty() && generation.equals(goal);
    }

    /** Empty until an engine is needed. */
    String engineName() {
        return engine == null ? "" : engine.name();
    }

    /** Whether the engine leaps, so that the generation just before a goal costs as much again. */
    boolean leaps() {
        return engineName().equals("hashlife");
    }

    Still still() {
        if (engine != null && !still.generation().equals(generation)) {
            still = new Still(still.world().with(engine.snapshot()).at(generation), before);
        }
        return still;
    }

    void checkpoint() {
        long started = clock.getAsLong();
        long bytes = archive.checkpoint(era, still());
        long forTime = WORK_TO_CHECKPOINT * (clock.getAsLong() - started);
        long forMemory = Math.min(LONGEST_FOR_MEMORY_NANOS, NANOS_A_BYTE * bytes);
        nanosToCheckpoint = Math.max(CHECKPOINT_NANOS, Math.max(forTime, forMemory));
    }

    /** Aims at a generation of an era, starting from here or from a checkpoint, whichever is nearer. */
    void aim(Era target, BigInteger when) {
        ahead.clear();
        goal = when;
        BigInteger limit = when;
        Era from = target;
        while (!startFrom(from, limit)) {
            ahead.push(from);
            limit = from.generation();
            from = Objects.requireNonNull(from.previous());
        }
        makeDueEdits();
    }

    /** Aims at a later generation of the same history. */
    void extend(BigInteger when) {
        goal = when;
    }

    /** Gives up the goal. */
    void halt() {
        ahead.clear();
        goal = generation;
    }

    /** Goes back to a still of this era, without an engine. */
    void rewind(Still earlier) {
        load(era, earlier);
        halt();
    }

    /** Gives up an engine that may be broken. */
    void recover() {
        rewind(still);
    }

    /** Works until it arrives or is told to stop. */
    void advance(BooleanSupplier stop) {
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
    void paint(Edit.Paint paint) {
        Still was = still();
        World world;
        if (engine == null) {
            world = paint.apply(was.world());
        } else {
            engine.edit(paint.cleared(), paint.set());
            world = was.world().with(engine.snapshot());
        }
        Pattern earlier = was.before();
        still = new Still(
                world, earlier == null ? null : world.with(paint.apply(earlier)).pattern());
    }

    @Override
    public void close() {
        if (engine != null) {
            engine.close();
            engine = null;
        }
    }

    private boolean startFrom(Era from, BigInteger limit) {
        Still saved = archive.latest(from, limit);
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
            Era next = ahead.pop();
            Still was = still();
            if (next.edit() instanceof Edit.OfCells edit) {
                paint(edit.on(was.world().pattern()));
                era = next;
            } else {
                World world = next.edit().apply(was.world());
                load(
                        next,
                        new Still(
                                world,
                                was.before() == null
                                        ? null
                                        : world.with(was.before()).pattern()));
            }
        }
    }

    private void load(Era from, Still loaded) {
        close();
        era = from;
        still = loaded;
        generation = loaded.generation();
    }

    private static Still startOf(Era start) {
        return Still.atStart(((Edit.Begin) start.edit()).start());
    }
}
