package org.lifestudio.analysis.placement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.lifestudio.analysis.fate.SettledPeriod;
import org.lifestudio.analysis.objects.Islands;
import org.lifestudio.analysis.outcome.Piece;
import org.lifestudio.analysis.outcome.PlacementOutcome;
import org.lifestudio.analysis.outcome.PlacementOutcome.Kind;
import org.lifestudio.analysis.outcome.PlacementOutcome.Leftovers;
import org.lifestudio.analysis.outcome.PlacementOutcome.Losses;
import org.lifestudio.analysis.outcome.ShipEvent;
import org.lifestudio.analysis.ships.ShipFinder;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Pattern;

/** Makes an outcome by comparing the run together with the runs apart. */
final class Comparison {
    /** If there is no contact, the ghost shows the board this many generations later. */
    private static final int GHOST_TIME = 240;

    /** The paths of new ships are drawn for this many generations after the contact. */
    private static final int PATH_TIME = 1_000;

    /** The nearest horizon at which a period is sought. Its proof may take longer than all the rest. */
    private static final int PERIODS_FROM = 1_000;

    private final PlacementTrial trial;
    private final int horizon;

    private Comparison(PlacementTrial trial, int horizon) {
        this.trial = trial;
        this.horizon = horizon;
    }

    static PlacementOutcome outcome(PlacementTrial trial, int horizon) {
        Comparison comparison = new Comparison(trial, horizon);
        OptionalInt contact = trial.contactBy(horizon);
        return contact.isEmpty() ? comparison.withoutContact() : comparison.after(Span.of(contact.getAsInt(), horizon));
    }

    private PlacementOutcome withoutContact() {
        boolean placed = trial.part().at(0).isEmpty();
        Leftovers later = Leftovers.unlisted(true, trial.part().at(GHOST_TIME));
        return outcome(
                placed ? Kind.ALREADY_THERE : Kind.NO_CONTACT,
                Losses.NONE,
                List.of(),
                later,
                period(horizon),
                pathsUntil(GHOST_TIME));
    }

    private PlacementOutcome after(Span span) {
        Optional<Naming> naming = Naming.of(trial.world(), trial.progress());
        naming.ifPresent(known -> learnShips(known.ships(), span));
        Losses losses = losses(span, naming);
        OptionalInt period = period(span.end());
        Pattern paths = pathsUntil(span.contact());
        if (naming.isEmpty()) {
            Pattern soon = Difference.at(span.contact() + PlacementTrial.RECOVERY, trial)
                    .made();
            return outcome(Kind.UNLISTED, losses, List.of(), Leftovers.unlisted(false, soon), period, paths);
        }
        Traffic traffic = new Traffic(trial, span, naming.get(), losses);
        List<ShipEvent> ships = new ArrayList<>(traffic.events());
        boolean loops = traffic.comesBack();
        boolean recurs =
                loops || ships.stream().anyMatch(event -> event.convoy().isStream());
        Leftovers leftovers = Debris.of(trial, span, naming.get().ships(), losses.saved(), traffic.lastStop())
                .leftovers(recurs, period.isPresent());
        // A ship that goes on from one reflector to the next is still the same ship.
        if (losses.any() || !(loops || ships.stream().anyMatch(this::goesOutOfSight))) {
            ships.addAll(traffic.made());
        }
        Kind kind = loops && period.isPresent() ? Kind.LOOP : kindOf(span, losses, ships);
        return outcome(
                kind, losses, ships, leftovers, period, paths.union(traffic.pathsUntil(span.contact() + PATH_TIME)));
    }

    /** Whether the ships fly on to another reflector, or may cross an edge, after which they look like new ones. */
    private boolean goesOutOfSight(ShipEvent event) {
        return event.destination().isPresent()
                || (event.onward().isPresent() && !(trial.world().topology() instanceof Topology.Plane));
    }

    private Kind kindOf(Span span, Losses losses, List<ShipEvent> ships) {
        if (ships.isEmpty()
                && span.lateSamples().anyMatch(time -> trial.together(time).equals(trial.apart(time)))) {
            return Kind.NO_EFFECT;
        }
        boolean catalyses = !losses.any()
                && !trial.part().fixedUntil(horizon).isEmpty()
                && ships.stream()
                        .noneMatch(event -> event.ofPart() || event.obstacle().isPresent());
        return catalyses ? Kind.CATALYSIS : Kind.REACTION;
    }

    private Losses losses(Span span, Optional<Naming> naming) {
        Survival board = new Survival(trial, trial.board(), span, naming);
        List<Piece> ofPart = new Survival(trial, trial.part(), span, naming).lost();
        Pattern rest = ofPart.stream().map(Piece::cells).reduce(trial.part().fixedUntil(horizon), Pattern::minus);
        return new Losses(board.lost(), ofPart, !ofPart.isEmpty() && rest.isEmpty(), board.saved());
    }

    /** Shows the finder the ships that are about to meet, and those that differ at the end. */
    private void learnShips(ShipFinder ships, Span span) {
        int before = Math.max(0, span.contact() - 1);
        Pattern changed = trial.together(span.contact()).xor(trial.apart(span.contact()));
        Pattern near = Difference.grown(changed, Islands.REACH + 1);
        for (PlacedRun side : List.of(trial.board(), trial.part())) {
            ships.learnFrom(Difference.islandsAt(near.intersection(side.at(before)), side.at(before)));
        }
        Difference end = Difference.at(span.lastSample(), trial);
        ships.learnFrom(end.lost());
        ships.learnFrom(end.made());
    }

    private OptionalInt period(int time) {
        return horizon < PERIODS_FROM
                ? OptionalInt.empty()
                : SettledPeriod.of(trial.whole(time), 4 * horizon, trial.progress());
    }

    private Pattern pathsUntil(int time) {
        return trial.board().pathUntil(time).union(trial.part().pathUntil(time));
    }

    private PlacementOutcome outcome(
            Kind kind, Losses losses, List<ShipEvent> ships, Leftovers leftovers, OptionalInt period, Pattern paths) {
        return new PlacementOutcome(
                kind,
                trial.world().generation(),
                horizon,
                trial.contactBy(horizon),
                losses,
                ships,
                leftovers,
                period,
                trial.apart(0),
                paths,
                Optional.empty());
    }
}
