package org.lifestudio.analysis.placement;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifestudio.analysis.objects.Islands;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.outcome.Piece;
import org.lifestudio.analysis.outcome.PlacementOutcome.Losses;
import org.lifestudio.analysis.outcome.ShipEvent;
import org.lifestudio.analysis.outcome.ShipEvent.Kind;
import org.lifestudio.analysis.ships.Convoy;
import org.lifestudio.analysis.ships.FlyingShip;
import org.lifestudio.analysis.ships.Lane;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;

/** Follows the ships whose flight a placement changes, and says what happens to each lane of them. */
final class Traffic {
    /** How near a ship must be to an object, when it is last seen whole, to have hit it. */
    private static final int HITTING_DISTANCE = 4;

    /** A ship that appears within this many cells and generations of a hit has come out of it. */
    private static final int OUTPUT_DISTANCE = 40;

    private static final int OUTPUT_DELAY = 64;
    private static final int LOOK_INTERVAL = 4;

    private final PlacementTrial trial;
    private final Span span;
    private final Naming naming;
    private final Losses losses;

    /** The ships that fly only when the two sides are together. */
    private final Sightings added;

    private final List<ShipEvent> events = new ArrayList<>();

    private int lastStop;

    Traffic(PlacementTrial trial, Span span, Naming naming, Losses losses) {
        this.trial = trial;
        this.span = span;
        this.naming = naming;
        this.losses = losses;
        added = Sightings.of(trial::together, trial::apart, span, naming.ships());
        followStopped(trial.board(), trial.part());
        followStopped(trial.part(), trial.board());
        for (Convoy freed : Convoy.byLane(added.ended().keySet())) {
            events.add(ShipEvent.of(Kind.FREED, withEnd(freed, added.ended()), placeNow(freed)));
        }
    }

    /** Returns what happens to the ships that the two sides have when they are apart. */
    List<ShipEvent> events() {
        return events;
    }

    /** Returns a time at which the last of the ships that are stopped is still whole. */
    int lastStop() {
        return lastStop;
    }

    /** Returns the new ships that fly at the end, apart from those on the lanes that the events account for. */
    List<ShipEvent> made() {
        int last = span.lastSample();
        Set<Lane> told = events.stream()
                .flatMap(event -> Stream.concat(Stream.of(event.convoy()), event.onward().stream()))
                .map(convoy -> convoy.first().lane())
                .collect(Collectors.toSet());
        return Convoy.byLane(added.unknown().keySet().stream()
                        .filter(ship -> !told.contains(ship.lane()) && fliesTogether(ship, last))
                        .toList())
                .stream()
                .map(convoy -> ShipEvent.of(Kind.MADE, withEnd(convoy, added.unknown()), Optional.empty()))
                .toList();
    }

    /** Whether a ship that is turned comes back on the lane by which it arrived. */
    boolean comesBack() {
        return events.stream()
                .filter(event -> event.kind() == Kind.TURNED && !event.convoy().isStream())
                .anyMatch(event -> added.unknown().keySet().stream()
                        .anyMatch(ship ->
                                ship.lane().equals(event.convoy().first().lane())));
    }

    /** Returns the cells that new ships fly over, up to that time. */
    Pattern pathsUntil(int end) {
        List<Pattern> trails = new ArrayList<>();
        Map<FlyingShip, Integer> firstSeen = new HashMap<>(added.unknown());
        firstSeen.putAll(added.ended());
        for (Convoy convoy : Convoy.byLane(firstSeen.keySet())) {
            FlyingShip ship = convoy.first();
            int from = requireNonNull(firstSeen.get(ship));
            IntStream.rangeClosed(from, Math.min(end, lastFlying(ship, from)))
                    .forEach(time -> trails.add(ship.at(time)));
        }
        // What is left of a thinned stream flies on along the lane of its first ship.
        events.stream()
                .filter(event -> event.kind() == Kind.THINNED)
                .forEach(event -> IntStream.rangeClosed(span.contact(), end)
                        .forEach(time -> trails.add(event.convoy().first().at(time))));
        return Patterns.union(trails);
    }

    private void followStopped(PlacedRun side, PlacedRun other) {
        Map<FlyingShip, Integer> ended =
                Sightings.of(side::at, trial::together, span, naming.ships()).ended();
        lastStop = ended.values().stream().reduce(lastStop, Math::max);
        if (losses.saved().stream().anyMatch(Piece::isGun)) {
            // Alone, that gun is wrecked, so only the run together shows the rest of its stream.
            Set<Lane> lanes = ended.keySet().stream().map(FlyingShip::lane).collect(Collectors.toSet());
            added.unknown().forEach((ship, time) -> {
                if (lanes.contains(ship.lane())) {
                    ended.put(ship, time);
                }
            });
        }
        for (Convoy lane : Convoy.byLane(ended.keySet())) {
            events.add(fateOf(withEnd(lane, ended), requireNonNull(ended.get(lane.first())), other));
        }
    }

    private ShipEvent fateOf(Convoy convoy, int seenAt, PlacedRun other) {
        int time = lastFlying(convoy.first(), seenAt);
        boolean ofPart = other.equals(trial.board());
        Optional<Convoy> survivors = survivors(convoy, time);
        Optional<Piece> obstacle = obstacle(convoy.first(), time, other);
        Optional<Sighting> output =
                survivors.isPresent() ? Optional.empty() : obstacle.flatMap(hit -> output(convoy.first(), time));
        Kind kind = survivors.isPresent()
                ? Kind.THINNED
                : output.isPresent()
                        ? Kind.TURNED
                        : obstacle.filter(this::recovers).isPresent() ? Kind.EATEN : Kind.STOPPED;
        return new ShipEvent(
                kind,
                convoy,
                ofPart,
                placeNow(convoy),
                obstacle,
                survivors.or(() -> output.map(seen -> Convoy.of(seen.ship))),
                output.flatMap(this::destination));
    }

    private record Sighting(FlyingShip ship, int time) {}

    /** Returns the ships of a stream that got past the place where its first was stopped, at that time. */
    private Optional<Convoy> survivors(Convoy stream, int firstStop) {
        if (!stream.isStream()) {
            return Optional.empty();
        }
        int lastStop = (int) Math.min(
                span.end(), firstStop + stream.last().passing() - stream.first().passing());
        List<FlyingShip> passed = naming.ships().in(trial.together(lastStop), lastStop).stream()
                .filter(ship -> ship.lane().equals(stream.first().lane())
                        && ship.passing() > stream.first().passing()
                        && ship.passing() < stream.last().passing()
                        && !stream.ships().contains(ship))
                .toList();
        return Convoy.byLane(passed).stream().findFirst();
    }

    /** Returns the object of a side that the ship is about to hit. Other ships and loose debris are no objects. */
    private Optional<Piece> obstacle(FlyingShip ship, int time, PlacedRun side) {
        Pattern near = side.at(time).cropped(Patterns.box(ship.at(time)).grown(HITTING_DISTANCE));
        Pattern standing = naming.ships().withoutShips(Difference.islandsAt(near, side.at(time)));
        Pattern there = Difference.islandsAt(
                side.at(0).cropped(standing.bounds().orElse(Patterns.box(ship.at(time)))), side.at(0));
        Cell centre = Patterns.box(ship.at(time)).centre();
        return standing.isEmpty()
                ? Optional.empty()
                : Islands.of(
                                naming.ships().withoutShips(there),
                                0,
                                naming.runner().effort())
                        .stream()
                        .min(Comparator.comparingDouble(island -> distance(island, centre)))
                        .map(naming::piece);
    }

    private boolean recovers(Piece piece) {
        return piece.cells().overlap(losses.cells()).signum() == 0
                && trial.both().closing(span.end()).stream().anyMatch(cells -> Patterns.isPartOf(piece.cells(), cells));
    }

    /** Returns the first new ship that leaves the place where a ship ended at that time. */
    private Optional<Sighting> output(FlyingShip ended, int time) {
        Box scene = Patterns.box(ended.at(time)).grown(OUTPUT_DISTANCE);
        return IntStream.iterate(
                        time + LOOK_INTERVAL, look -> look <= time + OUTPUT_DELAY, look -> look + LOOK_INTERVAL)
                .boxed()
                .flatMap(look -> naming.ships().in(trial.together(look).cropped(scene), look).stream()
                        .filter(ship ->
                                scene.contains(Patterns.box(ship.at(look)).grown(1))
                                        && !fliesTogether(ship, time)
                                        && !Patterns.isPartOf(ship.at(look), trial.apart(look))
                                        && fliesTogether(ship, look + LOOK_INTERVAL))
                        .map(ship -> new Sighting(ship, look)))
                .findFirst();
    }

    /** Returns the eater or reflector of the board in which the flight of an output ends. */
    private Optional<Piece> destination(Sighting output) {
        int time = lastFlying(output.ship, output.time);
        return time >= span.lastSample()
                ? Optional.empty()
                : obstacle(output.ship, time, trial.board())
                        .filter(this::recovers)
                        .map(piece ->
                                output(output.ship, time).isPresent() ? new Piece("reflector", piece.cells()) : piece);
    }

    /** Returns the last time at which a ship flies, given one at which it does. */
    private int lastFlying(FlyingShip ship, int from) {
        int flying = from;
        for (int time : SampledRun.times(from + 1, span.end()).toArray()) {
            if (!Patterns.isPartOf(ship.at(time), trial.together(time))) {
                return PlacementTrial.firstTime(flying, time, at -> !Patterns.isPartOf(ship.at(at), trial.together(at)))
                        - 1;
            }
            flying = time;
        }
        return flying;
    }

    private boolean fliesTogether(FlyingShip ship, int time) {
        return Sightings.flies(ship, trial.together(time), time);
    }

    private Convoy withEnd(Convoy convoy, Map<FlyingShip, Integer> times) {
        return convoy.asStreamIf(requireNonNull(times.get(convoy.first())), span.end());
    }

    private Optional<Cell> placeNow(Convoy convoy) {
        Box box = Patterns.box(convoy.first().at(0));
        return Optional.of(box.corner())
                .filter(cell -> Patterns.isPartOf(convoy.first().at(0), trial.apart(0)));
    }

    private static double distance(Pattern island, Cell from) {
        return island.cells().stream().mapToDouble(from::distanceTo).min().orElseThrow();
    }
}
