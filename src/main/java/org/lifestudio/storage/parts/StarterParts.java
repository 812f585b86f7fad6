package org.lifestudio.storage.parts;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.lifestudio.analysis.conduit.Conduit;
import org.lifestudio.analysis.conduit.Conduits;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Description;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.library.BuiltIns;

/** The parts that come with the app. They are added in editions, so that a tray gets each part only once. */
final class StarterParts {
    record Starter(int edition, String group, Description description, Pattern cells) {
        private Starter(String group, String name, Pattern cells) {
            this(1, group, Description.named(name), cells);
        }
    }

    static final int LATEST_EDITION = 2;

    private static final String CONDUITS = "Herschel conduits";

    /** The groups that a newcomer does not need. */
    static final Set<String> ADVANCED = Set.of(CONDUITS, "More reflectors");

    private static final String EATERS = "Eaters and reflectors";
    private static final String SHIPS = "Spaceships";
    private static final String STILL_LIFES = "Still lifes";

    private StarterParts() {}

    static List<Starter> all() {
        Pattern glider = builtIn("Glider");
        Stream<Starter> moving = Stream.of(
                new Starter(SHIPS, "Glider SE", glider),
                new Starter(SHIPS, "Glider SW", glider.oriented(Orientation.FLIP_LEFT_RIGHT)),
                new Starter(SHIPS, "Glider NE", glider.oriented(Orientation.FLIP_TOP_BOTTOM)),
                new Starter(SHIPS, "Glider NW", glider.oriented(Orientation.HALF_TURN)),
                named(SHIPS, "LWSS"),
                named(SHIPS, "MWSS"),
                named(SHIPS, "HWSS"));
        Stream<Starter> catalysts = Stream.of(
                new Starter(EATERS, "Eater 1", rle("2o$obo$2bo$2b2o!")),
                new Starter(EATERS, "Eater 2", rle("2obo$2ob3o$6bo$2ob3o$bobo$bobo$2bo!")),
                new Starter(
                        EATERS,
                        "Eater 3",
                        rle("9b2o$4b2o2bo2bo$bo2bo4bobo$obobo5bo$bo2bob2o$4bo2bo$5bo4bo$6b5o2$8bo$7bobo$8bo!")),
                new Starter(EATERS, "Eater 5", rle("7b2o$3bo3b2o$2bobo$bobo$bo$2o!")));
        Stream<Starter> still = Stream.of("Block", "Beehive", "Loaf", "Boat", "Ship", "Tub", "Pond", "Long boat")
                .map(name -> named(STILL_LIFES, name));
        Stream<Starter> circuitry = Stream.concat(
                Stream.of(new Starter(2, "Herschel", Description.named("Herschel"), rle("o$obo$3o$2bo!"))),
                Conduits.all().stream().map(StarterParts::of));
        return Stream.of(moving, catalysts, still, circuitry)
                .flatMap(group -> group)
                .toList();
    }

    private static Starter of(Conduit conduit) {
        Conduit.Facts facts = conduit.facts();
        Description description = new Description(facts.name(), facts.credit(), List.of(conduit.summary()));
        return new Starter(ADVANCED.contains(facts.group()) ? 2 : 1, facts.group(), description, conduit.cells());
    }

    private static Starter named(String group, String name) {
        return new Starter(group, name, builtIn(name));
    }

    private static Pattern builtIn(String name) {
        return BuiltIns.find(name)
                .orElseThrow()
                .load(Progress.NONE)
                .document()
                .world()
                .pattern();
    }

    private static Pattern rle(String text) {
        return PatternInput.readText(text, "Starter part", RuleSearch.BUILT_IN, Progress.NONE)
                .document()
                .world()
                .pattern();
    }
}
