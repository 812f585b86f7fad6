package org.lifestudio.analysis.placement;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.conduit.Joint;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.placement.NearbyPlaces.Place;
import org.lifestudio.analysis.placement.Sweep.Success;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;

/**
 * Finds places at which a part works. While the part stays where the last search put it, each search gives an effect that
 * the others have not, and after the last it starts again with the first.
 */
public final class PlaceSearch {
    public static final int RADIUS = NearbyPlaces.RADIUS;

    public enum Result {
        /** The part works there, in a way that has not been given yet. */
        NEW,
        /** It is joined to a conduit or a Herschel of the board, where it does no harm. No signal need be on its way. */
        JOINED,
        /** It fits a conduit or a Herschel of the board, but the signal would then do harm, so it stays where it is. */
        HARMFUL_JOINT,
        /** Every way in which it works has been given, so this is one of them again. */
        AGAIN,
        /** It works where it is, and in no other way. */
        ONLY,
        /** It works nowhere. This is the nearest place at which it does no harm, and may be where it is. */
        HARMLESS
    }

    /** The way from where the part is to another place, and the placement that it leads to. */
    public record Found(Result result, Move move, Placement to) {}

    /** A sweep around the place where the part was at first, and the place that it has since been given. */
    private record Visit(Sweep sweep, World board, Place place) {
        Placement placement() {
            return new Placement(board, place.cells());
        }
    }

    /** The places that have been given, the oldest first. */
    private final Map<Effect, Place> given = new LinkedHashMap<>();

    private @Nullable Visit last;

    /** Returns nothing if every place does harm. */
    public synchronized Optional<Found> next(Placement placement, Progress progress) {
        Placement start = placement.unmarkedUnlessWalled();
        if (start.part().isEmpty()) {
            return Optional.empty();
        }
        try {
            if (last == null || !last.placement().equals(start)) {
                given.clear();
                Optional<Found> joined = joined(start, progress);
                if (joined.isPresent()) {
                    last = null;
                    return joined;
                }
                last = new Visit(new Sweep(start, progress), start.board(), new Place(Move.NONE, start.part(), 0));
                last.sweep.ifWorks(last.place, progress).ifPresent(here -> given.put(here.effect(), here.place()));
            }
            return search(requireNonNull(last), progress);
        } catch (Effort.Spent spent) {
            throw Placement.tooLarge();
        }
    }

    /** Joins the part to the nearest conduit. One that is joined already stays, since a sweep would only take it away. */
    private static Optional<Found> joined(Placement start, Progress progress) {
        Pattern part = start.part().occupied();
        List<Found> fits = Joint.around(start.board(), part, progress).stream()
                .map(joint -> new Found(
                        Result.JOINED,
                        new Move(joint.turn(), joint.shift(), 0),
                        new Placement(start.board(), Cells.of(joint.apply(part)))))
                .filter(found -> start.board()
                        .topology()
                        .box()
                        .contains(Patterns.box(found.to.part().occupied())))
                .toList();
        return fits.stream()
                .filter(found -> PlacementPredictor.outcome(found.to, progress)
                        .losses()
                        .ofBoard()
                        .isEmpty())
                .findFirst()
                .or(() -> fits.stream().findFirst().map(found -> new Found(Result.HARMFUL_JOINT, Move.NONE, start)));
    }

    private Optional<Found> search(Visit visit, Progress progress) {
        Predicate<Effect> isNew = effect -> !given.containsKey(effect);
        Optional<Success> fresh = visit.sweep
                .aimed(visit.place, progress)
                .filter(success -> isNew.test(success.effect()))
                .or(() -> visit.sweep.best(isNew, progress));
        if (fresh.isPresent()) {
            return Optional.of(
                    give(Result.NEW, fresh.get().effect(), fresh.get().place(), visit));
        }
        if (given.isEmpty()) {
            return visit.sweep.nearestHarmless(progress).map(place -> goTo(Result.HARMLESS, place, visit));
        }
        Map.Entry<Effect, Place> oldest = given.entrySet().iterator().next();
        return Optional.of(
                give(given.size() == 1 ? Result.ONLY : Result.AGAIN, oldest.getKey(), oldest.getValue(), visit));
    }

    private Found give(Result result, Effect effect, Place place, Visit from) {
        given.remove(effect);
        given.put(effect, place);
        return goTo(result, place, from);
    }

    private Found goTo(Result result, Place place, Visit from) {
        last = new Visit(from.sweep, from.board, place);
        return new Found(result, from.place.move().to(place.move()), last.placement());
    }
}
