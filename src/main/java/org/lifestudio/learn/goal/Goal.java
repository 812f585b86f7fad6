package org.lifestudio.learn.goal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;

/** One thing that an answer must do. A task's goals must all be met. Most are about the board {@code after} a run. */
public sealed interface Goal {
    /** Returns the generation that the goal is about. */
    int after();

    /** Returns the goal as words that follow "The board", such as "is a still life". */
    String wording();

    Verdict judge(Trial trial);

    /** The board repeats in place with that period. If none is given, any period above 1 will do. */
    record Oscillates(int after, OptionalInt period) implements Goal {
        @Override
        public String wording() {
            return "is " + (period.isPresent() ? Repetition.name(period.getAsInt()) : "an oscillator") + when(after);
        }

        @Override
        public Verdict judge(Trial trial) {
            return Repetition.judge(
                    trial,
                    after,
                    period,
                    motion -> !motion.moves()
                            && (period.isPresent() ? motion.period() == period.getAsInt() : motion.period() > 1));
        }
    }

    /**
     * The board is a spaceship with that heading, as {@link Motion#direction} words it. If none is given, any will do.
     */
    record Travels(int after, Optional<String> heading) implements Goal {
        @Override
        public String wording() {
            return "is a spaceship" + heading.map(way -> " heading " + way).orElse("") + when(after);
        }

        @Override
        public Verdict judge(Trial trial) {
            return Repetition.judge(
                    trial,
                    after,
                    OptionalInt.empty(),
                    motion -> motion.moves() && heading.stream().allMatch(motion.direction()::equals));
        }
    }

    record Population(int after, int least, int most) implements Goal {
        @Override
        public String wording() {
            String count = least == most
                    ? ""
                    : most == Integer.MAX_VALUE ? "at least " : least == 0 ? "at most " : least + " to ";
            return (most == 0
                            ? "is empty"
                            : "has " + count + Counts.of(most == Integer.MAX_VALUE ? least : most, "live cell"))
                    + when(after);
        }

        @Override
        public Verdict judge(Trial trial) {
            Pattern cells = trial.at(after);
            return cells.count() >= least && cells.count() <= most
                    ? Verdict.PASSED
                    : new Verdict.Failed(
                            "It has " + Counts.of(cells.count(), "live cell") + when(after) + ".",
                            after,
                            Remark.about(most == 0 ? cells : Pattern.EMPTY, "This cell is still alive."));
        }
    }

    /** The board is these cells, in their places. */
    record Becomes(int after, Pattern cells) implements Goal {
        @Override
        public String wording() {
            return "is just the dotted cells" + when(after);
        }

        @Override
        public Verdict judge(Trial trial) {
            Pattern wrong = trial.at(after).xor(cells);
            return wrong.isEmpty()
                    ? Verdict.PASSED
                    : trial.wrongAt(
                            after, wrong, "It is wrong in " + Counts.of(wrong.count(), "cell") + when(after) + ".");
        }
    }

    /** The board is this shape and nothing else, anywhere and turned any way. */
    record LooksLike(int after, Pattern shape) implements Goal {
        @Override
        public String wording() {
            return "is the shape asked for" + when(after);
        }

        @Override
        public Verdict judge(Trial trial) {
            Pattern cells = trial.at(after).normalised();
            return Arrays.stream(Orientation.values())
                            .anyMatch(way -> shape.oriented(way).normalised().equals(cells))
                    ? Verdict.PASSED
                    : new Verdict.Failed(
                            cells.isEmpty()
                                    ? "No cell is alive" + when(after) + "."
                                    : "It is another shape" + when(after) + ".",
                            after,
                            List.of());
        }
    }

    /** Some cell of the target changes, by that generation. */
    record Hits(int after, Pattern target) implements Goal {
        @Override
        public String wording() {
            return "hits the target by generation " + Counts.exact(after);
        }

        @Override
        public Verdict judge(Trial trial) {
            return firstChange(trial, after, target).isPresent()
                    ? Verdict.PASSED
                    : new Verdict.Failed(
                            "Nothing has hit the target by generation " + Counts.exact(after) + ".", after, List.of());
        }
    }

    /** No cell of the target changes, up to that generation. */
    record Spares(int after, Pattern target) implements Goal {
        @Override
        public String wording() {
            return "leaves the target alone for " + Counts.of(after, "generation");
        }

        @Override
        public Verdict judge(Trial trial) {
            int hit = firstChange(trial, after, target).orElse(0);
            return hit == 0
                    ? Verdict.PASSED
                    : trial.wrongAt(
                            hit,
                            trial.at(hit).xor(trial.at(0)).intersection(target),
                            "The target is hit" + when(hit) + ".");
        }
    }

    /** The board does not settle before that generation. */
    record Lasts(int after) implements Goal {
        @Override
        public String wording() {
            return "takes at least " + Counts.of(after, "generation") + " to settle";
        }

        @Override
        public Verdict judge(Trial trial) {
            int lifespan = trial.lifespan();
            return lifespan >= after
                    ? Verdict.PASSED
                    : new Verdict.Failed(
                            (trial.at(lifespan).isEmpty() ? "No cell is alive" : "It has settled") + " at generation "
                                    + Counts.exact(lifespan) + ".",
                            lifespan,
                            List.of());
        }
    }

    /** Returns the verdict of the first goal that fails, or a pass if none does. */
    static Verdict judgeAll(List<Goal> goals, Trial trial) {
        return goals.stream()
                .map(goal -> goal.judge(trial))
                .filter(Verdict.Failed.class::isInstance)
                .findFirst()
                .orElse(Verdict.PASSED);
    }

    /** Returns words such as " at generation 4", or "" for generation 0. */
    static String when(int generation) {
        return generation == 0 ? "" : " at generation " + Counts.exact(generation);
    }

    private static OptionalInt firstChange(Trial trial, int last, Pattern target) {
        Pattern atFirst = trial.at(0).intersection(target);
        return trial.firstGenerationWhere(
                last, cells -> !cells.intersection(target).equals(atFirst));
    }
}
