package org.lifestudio.analysis.outcome;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.census.Species;
import org.lifestudio.analysis.outcome.PlacementOutcome.Kind;
import org.lifestudio.analysis.outcome.PlacementOutcome.Leftovers;
import org.lifestudio.analysis.outcome.PlacementOutcome.Losses;
import org.lifestudio.analysis.ships.Convoy;
import org.lifestudio.analysis.ships.Ship;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.feedback.Counts;

/**
 * Words an outcome. The subject of the sentence is the part. Its clauses tell of harm, then of what the part does, and
 * then of what is left, so that a shortened sentence never hides harm.
 */
final class OutcomeText {
    private static final int MOST_SHIP_CLAUSES = 2;
    private static final int MOST_KINDS = 4;

    private final PlacementOutcome outcome;

    /** Whether the sentence gives places, generations and every kind of object. */
    private final boolean inFull;

    private OutcomeText(PlacementOutcome outcome, boolean inFull) {
        this.outcome = outcome;
        this.inFull = inFull;
    }

    static List<String> wordings(PlacementOutcome outcome) {
        OutcomeText full = new OutcomeText(outcome, true);
        OutcomeText brief = new OutcomeText(outcome, false);
        return Stream.of(
                        full.sentence(Integer.MAX_VALUE),
                        brief.sentence(Integer.MAX_VALUE),
                        brief.sentence(2),
                        brief.sentence(1),
                        title(outcome))
                .distinct()
                .toList();
    }

    private static String title(PlacementOutcome outcome) {
        if (outcome.losses().any()) {
            return "Does harm";
        }
        return switch (outcome.kind()) {
            case ALREADY_THERE -> "Already there";
            case NO_CONTACT -> "No contact";
            case NO_EFFECT -> "No effect";
            case UNLISTED -> "Contact";
            case CATALYSIS, LOOP, REACTION -> outcome.works() ? "Does no harm" : "Still reacting";
        };
    }

    private String sentence(int mostClauses) {
        Optional<String> harm = harm();
        List<String> deeds = deeds();
        List<String> clauses = Stream.of(harm.stream(), deeds.stream(), ending(deeds.isEmpty()).stream())
                .flatMap(Function.identity())
                .limit(mostClauses)
                .toList();
        StringBuilder text = new StringBuilder(clauses.get(0));
        for (int i = 1; i < clauses.size(); i++) {
            boolean contrasts = i == 1 && harm.isPresent() && !deeds.isEmpty() && doesItsJob();
            text.append(contrasts ? ", but " : i == clauses.size() - 1 ? ", and " : ", ")
                    .append(clauses.get(i));
        }
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private Optional<String> harm() {
        Losses losses = outcome.losses();
        List<String> harms = new ArrayList<>();
        if (!losses.ofBoard().isEmpty()) {
            harms.add("breaks " + pieces("the", losses.ofBoard()));
        }
        if (!losses.ofPart().isEmpty()) {
            harms.add(losses.wholePart() ? "is destroyed" : "loses " + pieces("its", losses.ofPart()));
        }
        return harms.isEmpty() ? Optional.empty() : Optional.of(String.join(" and ", harms));
    }

    private List<String> deeds() {
        Stream<String> deeds = switch (outcome.kind()) {
            case ALREADY_THERE -> Stream.of("already on the board");
            case NO_CONTACT -> Stream.of("no contact in " + Counts.of(outcome.horizon(), "generation"));
            case NO_EFFECT -> Stream.of("touches" + dated(outcome.contact()), "changes nothing");
            case UNLISTED -> Stream.of("makes contact" + dated(outcome.contact()));
            case LOOP ->
                Stream.of("closes a loop of period "
                        + Counts.exact(outcome.period().orElseThrow()));
            case CATALYSIS -> Stream.concat(Stream.of("works as a catalyst"), shipClauses());
            case REACTION -> shipClauses();
        };
        List<Piece> saved = outcome.losses().saved();
        List<String> all = new ArrayList<>(deeds.toList());
        if (!saved.isEmpty()) {
            all.add("saves " + pieces("the", saved));
        }
        List<Census.Row> prevented = outcome.leftovers().prevented();
        if (outcome.kind() == Kind.CATALYSIS && !prevented.isEmpty()) {
            all.add("prevents " + Nouns.listed(objects(prevented)));
        }
        if (outcome.hasPeriodOfItsOwn()) {
            all.add("settles at period " + Counts.exact(outcome.period().orElseThrow()));
        }
        return all;
    }

    /** Whether a ship is eaten or turned, which is what a part is usually meant to do. */
    private boolean doesItsJob() {
        return outcome.ships().stream()
                .anyMatch(event -> event.kind() == ShipEvent.Kind.EATEN || event.kind() == ShipEvent.Kind.TURNED);
    }

    private Stream<String> shipClauses() {
        // That the part's own ship is lost in a crash goes without saying.
        List<ShipEvent> told = outcome.ships().stream()
                .filter(event -> event.kind() != ShipEvent.Kind.MADE
                        && !(event.kind() == ShipEvent.Kind.STOPPED && event.ofPart()))
                .toList();
        int untold = told.stream()
                .skip(MOST_SHIP_CLAUSES)
                .mapToInt(event -> event.convoy().size())
                .sum();
        return Stream.concat(
                told.stream().limit(MOST_SHIP_CLAUSES).map(this::clause).distinct(),
                untold == 0 ? Stream.empty() : Stream.of("affects " + Counts.of(untold, "more spaceship")));
    }

    private String clause(ShipEvent event) {
        String ships = ships(event);
        String obstacle = event.obstacle().map(piece -> piece("the", piece)).orElse("");
        return switch (event.kind()) {
            case EATEN ->
                event.ofPart()
                        ? (event.convoy().size() == 1 ? "is eaten by " : "feeds " + ships + " to ") + obstacle
                        : "eats " + ships;
            case TURNED ->
                (event.ofPart() && event.convoy().size() == 1 ? "is turned" : "turns " + ships) + onward(event);
            case STOPPED -> (event.convoy().isStream() ? "cancels " : "stops ") + ships;
            case THINNED -> {
                OptionalLong period = event.onward().orElseThrow().spacing();
                yield "thins " + (event.ofPart() ? "its" : "the") + " stream"
                        + (period.isPresent() ? " to period " + period.getAsLong() : "");
            }
            case FREED -> "frees " + ships;
            case MADE -> made(event.convoy());
        };
    }

    /** Says where a turned ship goes. */
    private String onward(ShipEvent event) {
        Ship output = event.onward().orElseThrow().ship();
        boolean sameKind = output.species()
                .apgcode()
                .equals(event.convoy().ship().species().apgcode());
        String way = (sameKind ? " " : " into " + Nouns.counted(1, output.species()) + " heading ")
                + output.motion().direction();
        return way
                + event.destination()
                        .map(piece -> " to " + piece("the", piece))
                        .or(() -> outcome.aim()
                                .filter(aim -> outcome.looseOutput().equals(Optional.of(event)))
                                .map(OutcomeText::offLane))
                        .orElse("");
    }

    private static String offLane(Aim aim) {
        return ", " + Counts.of(Math.abs(aim.lanes()), "lane") + (aim.lanes() > 0 ? " right" : " left")
                + " of the next part";
    }

    /** Says which ships: by their place if they are on the board now, and otherwise by their heading. */
    private String ships(ShipEvent event) {
        Convoy convoy = event.convoy();
        String owner = event.ofPart() ? "its " : "the ";
        String noun = Nouns.of(convoy.ship().species());
        String which = convoy.isStream()
                ? owner + (inFull ? noun + " " : "") + "stream"
                : convoy.size() == 1
                        ? owner + noun
                        : (event.ofPart() ? owner : "")
                                + Nouns.counted(convoy.size(), convoy.ship().species());
        if (!inFull) {
            return which;
        }
        // A heading next to "turns" would be taken for the new one.
        return which
                + event.now()
                        .filter(cell -> convoy.size() == 1)
                        .map(OutcomeText::placed)
                        .orElse(
                                event.kind() == ShipEvent.Kind.TURNED
                                        ? ""
                                        : " heading " + convoy.ship().motion().direction());
    }

    private Optional<String> ending(boolean noDeeds) {
        Leftovers leftovers = outcome.leftovers();
        if (outcome.kind() == Kind.UNLISTED) {
            return Optional.empty();
        }
        if (!leftovers.settled()) {
            return Optional.of("is still reacting" + dated(OptionalInt.of(outcome.horizon())));
        }
        List<String> left = left();
        if (!left.isEmpty()) {
            return Optional.of("leaves " + Nouns.listed(left) + dated(leftovers.since()));
        }

        boolean crashes = !doesItsJob()
                && outcome.kind() == Kind.REACTION
                && leftovers.since().isPresent();
        return outcome.kind() == Kind.CATALYSIS || (outcome.kind() == Kind.REACTION && noDeeds) || crashes
                ? Optional.of(crashes ? "leaves nothing" + dated(leftovers.since()) : "leaves nothing new")
                : Optional.empty();
    }

    private List<String> left() {

        List<Convoy> ships = outcome.ships().stream()
                .filter(event -> event.kind() == ShipEvent.Kind.MADE)
                .map(ShipEvent::convoy)
                .toList();
        boolean alike = ships.stream().map(Convoy::ship).distinct().count() < ships.size();
        boolean counted =
                (alike || ships.size() > MOST_SHIP_CLAUSES) && ships.stream().noneMatch(Convoy::isStream);
        return Stream.concat(
                        objects(outcome.leftovers().objects()).stream(),
                        counted ? Stream.of(counted(ships)) : ships.stream().map(this::made))
                .toList();
    }

    /** Returns "3 gliders", or "3 spaceships" if they differ. A plain "ship" could be the still life of that name. */
    private static String counted(List<Convoy> ships) {
        int count = ships.stream().mapToInt(Convoy::size).sum();
        Species first = ships.get(0).ship().species();
        return ships.stream()
                        .allMatch(convoy -> convoy.ship().species().apgcode().equals(first.apgcode()))
                ? Nouns.counted(count, first)
                : Counts.of(count, "spaceship");
    }

    private List<String> objects(List<Census.Row> rows) {
        return Nouns.items(rows, inFull ? MOST_KINDS : 1);
    }

    private String made(Convoy convoy) {
        Species species = convoy.ship().species();
        OptionalLong period = convoy.spacing();
        String ships = convoy.isStream()
                ? "a " + (period.isPresent() ? "period " + period.getAsLong() + " " : "") + Nouns.of(species)
                        + " stream"
                : Nouns.counted(convoy.size(), species);
        return ships + " heading " + convoy.ship().motion().direction();
    }

    private String pieces(String owner, List<Piece> pieces) {
        String first = piece(owner, pieces.get(0));
        if (pieces.size() == 1) {
            return first;
        }
        return inFull
                ? first + " and " + Counts.of(pieces.size() - 1L, "more object")
                : Counts.of(pieces.size(), "object");
    }

    private String piece(String owner, Piece piece) {
        return owner + " " + piece.noun() + (inFull ? placed(piece.corner()) : "");
    }

    private static String placed(Cell cell) {
        return " at " + cell.text();
    }

    private String dated(OptionalInt time) {
        return inFull && time.isPresent()
                ? " at generation " + Counts.brief(outcome.generationAt(time.getAsInt()))
                : "";
    }
}
