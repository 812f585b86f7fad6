package org.lifestudio.bench;

import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineKind;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.auto.Engines;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.rulefile.RuleSearch;

/**
 * Runs a file on one engine in a JVM of its own, since compiling a second engine is part of what a trial costs.
 *
 * <p>The arguments are the file, the engine, the threads, the step, the generations, and the seconds after which to give up.
 * It prints the generations that it reached and the seconds that they took, without those for reading the file.
 */
public final class TimedRun {
    private TimedRun() {}

    public static void main(String[] arguments) {
        World world = PatternInput.read(Path.of(arguments[0]), RuleSearch.BUILT_IN, Progress.NONE)
                .document()
                .world();
        EngineOptions options = EngineOptions.defaults()
                .withKind(EngineKind.valueOf(arguments[1]))
                .withThreads(Integer.parseInt(arguments[2]));
        long step = Long.parseLong(arguments[3]);
        long generations = Long.parseLong(arguments[4]);
        double limit = 1e9 * Double.parseDouble(arguments[5]);

        long started = System.nanoTime();
        BooleanSupplier late = () -> System.nanoTime() - started > limit;
        long done = 0;
        try (Engine engine = Engines.open(world, options)) {
            do {
                done += engine.advance(Math.min(step, generations - done), late);
                engine.counters();
            } while (done < generations && !late.getAsBoolean());
        } catch (LifeException tooLarge) {
            done = 0;
        }
        System.out.println(done + " " + (System.nanoTime() - started) / 1e9);
    }
}
