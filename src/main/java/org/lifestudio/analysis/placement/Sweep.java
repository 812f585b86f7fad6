package org.lifestudio.analysis.placement;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.conduit.Conduits;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.outcome.PlacementOutcome;
import org.lifestudio.analysis.outcome.ShipEvent;
import org.lifestudio.analysis.placement.NearbyPlaces.Place;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;

/** Tries the places around one placement, nearest first, and keeps those that work. It can be stopped and go on later. */
final class Sweep {
    /** Places are sifted with this horizon, and one that is to be given is then run to the full one. */
    private static final int HORIZON = 1_000;

    /** The sweep ends after this many outcomes in a row with no new effect. Two guns have thousands of harmless places. */
    private static final int MOST_REPEATS = 150;

    /** A place that works, and how. */
    record Success(Place place, PlacementOutcome outcome, Effect effect) {}

    private final World board;
    private final List<Place> places;

    /** Whether the part is a known reflector or conduit, which is meant to pass a signal on. */
    private final boolean passesOn;

    private final KeptRuns runs = new KeptRuns();

    /** The nearest place for each effect. */
    private final Map<Effect, Success> found = new LinkedHashMap<>();

    private int tried;

    /** How many outcomes in a row have had no new effect. */
    private int repeats;

    Sweep(Placement start, Progress progress) {
        board = start.board();
        places = NearbyPlaces.around(start, progress);
        passesOn = Conduits.recognise(board.with(start.part())).isPresent();
    }

    /**
     * Returns the best place for an effect that is wanted. One with no flaw is returned as soon as it is found.
     * Otherwise the best is the one that saves the most and leaves the least, and then the nearest.
     */
    Optional<Success> best(Predicate<Effect> wanted, Progress progress) {
        Supplier<Stream<Success>> choices =
                () -> found.values().stream().filter(success -> wanted.test(success.effect));
        while (tried < places.size()
                && repeats < MOST_REPEATS
                && choices.get().noneMatch(success -> flaws(success) == 0)) {
            double fraction = Math.max((double) tried / places.size(), (double) repeats / MOST_REPEATS);
            progress.at(fraction);
            tryPlace(places.get(tried), ignored -> progress.at(fraction));
            tried++;
        }
        return choices.get()
                .min(Comparator.<Success, Boolean>comparing(success -> flaws(success) > 0)
                        .thenComparingInt(success -> -success.effect.saved())
                        .thenComparingLong(this::flaws));
    }

    /** Returns the place with its effect, if it works. */
    Optional<Success> ifWorks(Place place, Progress progress) {
        PlacementTrial trial = trial(place, progress);
        return trial.mayWork(PlacementPredictor.HORIZON)
                ? sifted(place, trial).filter(success -> worksToTheEnd(success, trial))
                : Optional.empty();
    }

    /** Slides a reflector along its input's lane, however far, to where its output reaches the next part. */
    Optional<Success> aimed(Place from, Progress progress) {
        PlacementOutcome outcome = judged(trial(from, progress));
        return NearbyPlaces.aimed(from, outcome.with(new Inlets(board).search(outcome, progress))).stream()
                .flatMap(place -> ifWorks(place, progress).stream())
                .filter(success -> success.outcome.looseOutput().isEmpty())
                .findFirst();
    }

    /** Returns the nearest place that does no harm, in the part's own orientation and phase. */
    Optional<Place> nearestHarmless(Progress progress) {
        return places.stream()
                .filter(place -> place.move().turn() == Orientation.IDENTITY
                        && place.move().phase() == 0
                        && isFree(place))
                .filter(place -> {
                    PlacementTrial trial = trial(place, progress);
                    return trial.contactBy(PlacementPredictor.HORIZON).isEmpty()
                            || (trial.mayWork(HORIZON)
                                    && Comparison.outcome(trial, PlacementPredictor.HORIZON)
                                            .isHarmless());
                })
                .findFirst();
    }

    /** Counts the objects that are left. Eating is a flaw too if it holds a ship as a still life, or if a reflector does it. */
    private long flaws(Success success) {
        PlacementOutcome outcome = success.outcome;
        boolean eats = outcome.ships().stream().anyMatch(event -> event.kind() == ShipEvent.Kind.EATEN);
        return outcome.leftovers().objects().stream()
                        .mapToLong(Census.Row::count)
                        .sum()
                + (eats && (passesOn || outcome.hasPeriodOfItsOwn()) ? 1 : 0);
    }

    private void tryPlace(Place place, Progress progress) {
        PlacementTrial trial = trial(place, progress);
        if (isFree(place) && trial.pathsCross(HORIZON) && trial.mayWork(HORIZON)) {
            Optional<Success> fresh = sifted(place, trial)
                    .filter(success -> !found.containsKey(success.effect) && worksToTheEnd(success, trial));
            fresh.ifPresent(success -> found.put(success.effect, success));
            repeats = fresh.isPresent() ? 0 : repeats + 1;
        }
    }

    /** Returns the outcome at the near horizon, unless the contact comes later. */
    private static PlacementOutcome judged(PlacementTrial trial) {
        boolean late = trial.contactBy(PlacementPredictor.HORIZON).orElse(0) > HORIZON;
        return Comparison.outcome(trial, late ? PlacementPredictor.HORIZON : HORIZON);
    }

    /** Returns the place with its effect, if it works as far as {@link #judged} looks. */
    private static Optional<Success> sifted(Place place, PlacementTrial trial) {
        return Optional.of(judged(trial))
                .filter(PlacementOutcome::works)
                .map(works -> new Success(place, works, Effect.of(works)));
    }

    private static boolean worksToTheEnd(Success success, PlacementTrial trial) {
        return success.outcome.horizon() == PlacementPredictor.HORIZON
                || Comparison.outcome(trial, PlacementPredictor.HORIZON).works();
    }

    private PlacementTrial trial(Place place, Progress progress) {
        return runs.trial(new Placement(board, place.cells()).simplified(), progress);
    }

    /** Whether the place lies within the board's edges, and on none of its cells. */
    private boolean isFree(Place place) {
        Pattern cells = place.cells().occupied();
        return board.topology().box().contains(Patterns.box(cells))
                && cells.overlap(board.pattern()).signum() == 0;
    }
}
