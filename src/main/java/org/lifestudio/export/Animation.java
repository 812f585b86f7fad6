package org.lifestudio.export;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.lifestudio.analysis.fate.Repeats;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.core.Grid;
import org.lifestudio.core.HeapShare;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.auto.Engines;
import org.lifestudio.format.file.SafeFile;

/**
 * An animated GIF. It spans one period if it can, with the frame travelling along at the pattern's velocity, so that the
 * last picture leads into the first.
 */
public final class Animation {
    public static final int MAX_FRAMES = 1_000;

    /**
     * What was written.
     *
     * @param seamless whether it spans whole periods, and so loops without a jump
     */
    public record Result(int frames, boolean seamless) {}

    private static final Motion STILL = new Motion(1, 0, 0);
    private static final int FRAMES_WITHOUT_PERIOD = 100;
    private static final int ROOM_FOR_OUTPUT = 16;
    private static final int MAX_WARM_UP = 20_000;

    private final Progress progress;
    private PictureSpec spec;
    private double done = Progress.UNKNOWN;

    private Animation(PictureSpec spec, Progress progress) {
        this.spec = spec;
        this.progress = progress;
    }

    /** With a number of frames it shows that many generations; otherwise one period, or 100 if there is none. */
    public static Result saveGif(PictureSpec spec, OptionalInt frames, Path file, Progress progress) {
        if (frames.orElse(1) < 1 || frames.orElse(1) > MAX_FRAMES) {
            throw new LifeException("An animation must have from 1 to 1,000 frames, not " + frames.getAsInt() + ".");
        }
        return new Animation(spec, progress).save(frames, file);
    }

    private Result save(OptionalInt wanted, Path file) {
        Optional<Motion> period = findPeriod();
        Motion motion = period.orElse(STILL);
        int generations = wanted.orElse(period.map(Motion::period).orElse(FRAMES_WITHOUT_PERIOD));
        int frames = Math.min(generations, MAX_FRAMES);
        Box area = frame(motion, generations, period.isPresent());
        if (period.isPresent() && wanted.isEmpty()) {
            warmUp(area, motion);
        }
        try (Engine engine = open()) {
            SafeFile.write(file, output -> {
                try (GifWriter gif = new GifWriter(output, frames)) {
                    for (int frame = 0, time = 0; frame < frames; frame++) {
                        done = (double) frame / frames;
                        double periods = (double) time / motion.period();
                        PictureSpec now = spec.with(spec.world().with(engine.snapshot()));
                        gif.add(new Picture(now, area, periods * motion.dx(), periods * motion.dy()));
                        int next = (int) ((frame + 1L) * generations / frames);
                        advance(engine, next - time);
                        time = next;
                    }
                }
            });
            Pattern end = back(engine.snapshot(), motion, generations / motion.period());
            return new Result(frames, generations % motion.period() == 0 && looksSame(end, pattern(), area));
        }
    }

    /** A ship on a torus is followed on the plane, where it has no seam to cross. */
    private Optional<Motion> findPeriod() {
        Optional<Motion> motion = Repeats.orEmits(spec.world(), ignored -> progress.at(done));
        if (spec.world().topology() instanceof Grid
                && motion.filter(Motion::moves).isPresent()) {
            World flat = spec.world().with(Topology.PLANE);
            if (!Repeats.probe(flat, ignored -> progress.at(done)).equals(motion)) {
                return Optional.empty();
            }
            spec = spec.with(flat);
        }
        return motion;
    }

    /** Holds every generation that will be shown; for a gun or puffer, one period of it and some of its output. */
    private Box frame(Motion motion, int generations, boolean periodic) {
        Optional<Box> content = pattern().bounds();
        if (spec.area().isPresent() || spec.world().topology() instanceof Grid || content.isEmpty()) {
            return spec.frame(content);
        }
        Box all = content.get();
        try (Engine engine = open()) {
            int span = periodic ? motion.period() : generations;
            for (int time = 1; time <= span; time++) {
                advance(engine, 1);
                long dx = motion.dx() * time / motion.period();
                long dy = motion.dy() * time / motion.period();
                all = engine.snapshot().moved(-dx, -dy).bounds().map(all::union).orElse(all);
            }
            boolean emits = periodic && !back(engine.snapshot(), motion, 1).equals(pattern());
            return spec.frame(Optional.of(emits ? all.grown(ROOM_FOR_OUTPUT) : all));
        }
    }

    /** Runs a gun or puffer until its output has reached the edge of the frame, after which the view repeats. */
    private void warmUp(Box area, Motion motion) {
        try (Engine engine = open()) {
            Pattern start = pattern();
            for (long periods = 1; periods == 1 || periods * motion.period() <= MAX_WARM_UP; periods++) {
                advance(engine, motion.period());
                Pattern end = back(engine.snapshot(), motion, periods);
                if (looksSame(start, end, area)) {
                    spec = spec.with(spec.world().with(start));
                    return;
                }
                start = end;
            }
        }
    }

    /** Cells just outside the frame can glow into it. */
    private static boolean looksSame(Pattern a, Pattern b, Box area) {
        return a.cropped(area.grown(1)).equals(b.cropped(area.grown(1)));
    }

    private static Pattern back(Pattern pattern, Motion motion, long periods) {
        return pattern.moved(-periods * motion.dx(), -periods * motion.dy());
    }

    private Pattern pattern() {
        return spec.world().pattern();
    }

    private Engine open() {
        return Engines.open(
                spec.world(), EngineOptions.defaults().withThreads(1).withMemoryBudget(HeapShare.EXPORT.bytes()));
    }

    private void advance(Engine engine, long generations) {
        progress.at(done);
        engine.advanceAll(generations, () -> progress.at(done));
    }
}
