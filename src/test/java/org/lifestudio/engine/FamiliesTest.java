package org.lifestudio.engine;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Strip;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.CellsBuilder;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.block.Transition;
import org.lifestudio.engine.auto.Engines;
import org.lifestudio.format.rulefile.RuleSearch;

/** Checks every family of rules, on every engine that runs it, against the family's definition for a single cell. */
class FamiliesTest {
    /** Gives a cell's next state from the state at each offset from it, and the generation. */
    private interface Definition {
        int next(IntBinaryOperator at, int generation);
    }

    private record Case(String rule, int range, Definition definition) {}

    /** Every ring of six neighbours, up to rotation, with its name. */
    private static final Map<String, String> HEXAGONS = Stream.of(
                    "000000 0",
                    "100000 1",
                    "110000 2o",
                    "101000 2m",
                    "100100 2p",
                    "111000 3o",
                    "110100 3m",
                    "110010 3m",
                    "101010 3p",
                    "111100 4o",
                    "111010 4m",
                    "110110 4p",
                    "111110 5",
                    "111111 6")
            .collect(toMap(each -> each.substring(0, 6), each -> each.substring(7)));

    enum Family {
        GENERATIONS,
        HISTORY,
        B0,
        FEWER_NEIGHBOURS,
        WOLFRAM,
        RANGE,
        TABLE,
        SUPER,
        HEXAGON_LETTERS,
        ALTERNATING,
        RANGE_B0,
        INVESTIGATOR
    }

    @Property(tries = 180, seed = "13")
    void enginesFollowTheDefinition(@ForAll Family family, @ForAll long seed, @ForAll EngineKind kind) {
        Random random = new Random(seed);
        Case automaton = randomCase(family, random);
        Rule rule = Rule.parse(automaton.rule, RuleSearch.BUILT_IN);
        assertThat(Rule.parse(rule.toString(), RuleSearch.BUILT_IN)).isEqualTo(rule);
        Topology topology = List.of(
                        Topology.PLANE,
                        Topology.PLANE,
                        Grid.torus(17, 30),
                        Grid.bounded(14, 15),
                        new Strip(0, 13, true),
                        new Strip(12, 0, false))
                .get(random.nextInt(6));
        CellsBuilder soup = new CellsBuilder();
        Pattern.filled(Box.centred(12, 12))
                .cells()
                .forEach(cell -> soup.add(
                        cell.x(), cell.y(), random.nextBoolean() ? random.nextInt(2) : random.nextInt(rule.states())));
        World world = World.of(rule, topology, soup.build());

        try (Engine engine = Engines.open(world, EngineOptions.defaults().withKind(kind))) {
            int done = 0;
            for (int generations : new int[] {1 + random.nextInt(3), 1 + random.nextInt(27 / automaton.range)}) {
                Cells before = world.cells();
                for (int i = 0; i < generations; i++) {
                    before = world.cells();
                    world = world.with(step(world, automaton, done++));
                }
                engine.advance(generations);

                assertThat(engine.cells()).as(automaton.rule).isEqualTo(world.cells());
                assertThat(engine.counters().population())
                        .isEqualTo(world.alive().population());
                assertThat(engine.counters().lastGeneration())
                        .isIn(null, BirthsAndDeaths.between(before, world.cells(), rule));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"LifeHistory", "B026/S1", "345/2/4", "WireWorld", "B3/S23|B36/S234", "LifeInvestigator"})
    void theEnginesAgreeOnALongRunWithAnEdit(String name) {
        World start = World.of(
                Rule.parse(name, RuleSearch.BUILT_IN), Topology.PLANE, new Soup(Box.centred(9, 9), 0.4, 5).cells());
        Set<Cells> ends = new HashSet<>();
        for (EngineKind kind : EngineKind.values()) {
            try (Engine engine = Engines.open(start, EngineOptions.defaults().withKind(kind))) {
                engine.advance(301);
                engine.edit(
                        Pattern.filled(Box.centred(6, 6)),
                        Cells.of(
                                Pattern.filled(new Box(70, 0, 3, 1)),
                                start.rule().states() - 1));
                engine.advance(150);
                ends.add(engine.cells());
            }
        }

        assertThat(ends).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"B013468/S02", "B026/S1", "/2/3", "345/2/4", "R3,C4,S4-12,B5-8,11", "LifeHistory"})
    void aRunOverTheCornerOfALargeTorusIsTheRunOnThePlaneWrappedRound(String name) {
        Rule rule = Rule.parse(name);
        Grid torus = Grid.torus(300, 210);
        Cells soup = Cells.of(new Soup(new Box(138, 93, 12, 12), 0.4, 5).cells(), 1);
        CellsBuilder wrapped = new CellsBuilder();
        after(World.of(rule, Topology.PLANE, soup), EngineKind.AUTO, 25)
                .cells()
                .byState()
                .forEach((state, cells) -> cells.cells()
                        .forEach(cell ->
                                torus.resolve(cell.x(), cell.y()).ifPresent(at -> wrapped.add(at.x(), at.y(), state))));
        assertThat(after(World.of(rule, torus, soup), EngineKind.AUTO, 25).cells())
                .isEqualTo(wrapped.build());
    }

    @ParameterizedTest
    @ValueSource(strings = {"B013468/S02", "B3/S23|B36/S234", "R2,C2,S4-9,B0-11"})
    void aRuleThatAlternatesCarriesOnFromAnOddGeneration(String rule) {
        World start = World.of(Rule.parse(rule), Topology.PLANE, new Soup(Box.centred(30, 30), 0.4, 5).cells());
        for (EngineKind kind : EngineKind.values()) {
            assertThat(after(after(start, kind, 7), kind, 30)).isEqualTo(after(start, EngineKind.AUTO, 37));
        }
    }

    private static World after(World start, EngineKind kind, int generations) {
        try (Engine engine = Engines.open(start, EngineOptions.defaults().withKind(kind))) {
            engine.advance(generations);
            return start.with(engine.cells()).at(start.generation().add(BigInteger.valueOf(generations)));
        }
    }

    private static Cells step(World world, Case automaton, int generation) {
        Map<Cell, Integer> states = new HashMap<>();
        world.cells().byState().forEach((state, cells) -> cells.cells().forEach(cell -> states.put(cell, state)));
        CellsBuilder next = new CellsBuilder();
        Box near = Box.centred(12, 12).grown((generation + 1L) * automaton.range);
        for (Cell cell : Pattern.filled(near).cropped(world.topology().box()).cells()) {
            IntBinaryOperator at = (dx, dy) -> world.topology()
                    .resolve(cell.x() + dx, cell.y() + dy)
                    .map(states::get)
                    .orElse(0);
            next.add(cell.x(), cell.y(), automaton.definition.next(at, generation));
        }
        return next.build();
    }

    private static Case randomCase(Family family, Random random) {
        String births = digits(random, 1, 4);
        String survivals = digits(random, 0, 4);
        String base = "B" + births + "/S" + survivals;
        BiPredicate<Boolean, Integer> lives = (alive, count) -> (alive ? survivals : births).contains(count.toString());
        int states = 3 + random.nextInt(random.nextBoolean() ? 4 : 250);
        int number = 2 * random.nextInt(128);
        return switch (family) {
            case GENERATIONS ->
                new Case(
                        base + "/C" + states,
                        1,
                        (at, time) -> fade(at, states, lives.test(at.applyAsInt(0, 0) == 1, count(at, 1, 1))));
            case HISTORY -> new Case(base + "History", 1, (at, time) -> history(at, lives));
            case B0 -> b0(random);
            case INVESTIGATOR -> new Case(base + "Investigator", 1, (at, time) -> investigator(at, lives));
            case RANGE_B0 -> rangeB0(random);
            case ALTERNATING -> new Case(base + "|B36/S125", 1, (at, time) -> inTurn(at, time, lives));
            case HEXAGON_LETTERS -> hexagonLetters(random);
            case FEWER_NEIGHBOURS ->
                new Case(base + (number < 128 ? "H" : "V"), 1, (at, time) -> {
                    int sides = at.applyAsInt(0, -1) + at.applyAsInt(1, 0) + at.applyAsInt(0, 1) + at.applyAsInt(-1, 0);
                    return lives.test(
                                    at.applyAsInt(0, 0) == 1,
                                    sides + (number < 128 ? at.applyAsInt(-1, -1) + at.applyAsInt(1, 1) : 0))
                            ? 1
                            : 0;
                });
            case WOLFRAM ->
                new Case(
                        "W" + number,
                        1,
                        (at, time) -> at.applyAsInt(0, 0)
                                | (number
                                                >> (4 * at.applyAsInt(-1, -1)
                                                        + 2 * at.applyAsInt(0, -1)
                                                        + at.applyAsInt(1, -1))
                                        & 1));
            case RANGE ->
                new Case("R3,C" + states + ",S4-12,B5-8,11", 3, (at, time) -> {
                    int count = count(at, 3, 1);
                    return fade(
                            at,
                            states,
                            at.applyAsInt(0, 0) == 1
                                    ? count >= 4 && count <= 12
                                    : (count >= 5 && count <= 8) || count == 11);
                });
            case TABLE ->
                new Case(
                        "WireWorld",
                        1,
                        (at, time) -> at.applyAsInt(0, 0) == 3 && Set.of(1, 2).contains(count(at, 1, 1))
                                ? 1
                                : "0233".charAt(at.applyAsInt(0, 0)) - '0');
            // Super's many cases are pinned one by one in MarkedRuleTest.
            case SUPER -> {
                Transition rule = (MarkedRule) Rule.parse(base + "Super");
                yield new Case(
                        base + "Super",
                        1,
                        (at, time) -> rule.next(IntStream.range(0, 9)
                                .map(i -> at.applyAsInt(i % 3 - 1, i / 3 - 1))
                                .toArray()));
            }
        };
    }

    private static Case b0(Random random) {
        String births = "0" + digits(random, 1, 8);
        String survivals = digits(random, 0, 8);
        IntUnaryOperator background = time -> survivals.contains("8") ? 1 : time % 2;
        return new Case("B" + births + "/S" + survivals, 1, (stored, time) -> {
            IntBinaryOperator at = (dx, dy) -> stored.applyAsInt(dx, dy) ^ background.applyAsInt(time);
            boolean lives = (at.applyAsInt(0, 0) == 1 ? survivals : births).contains(String.valueOf(count(at, 1, 1)));
            return (lives ? 1 : 0) ^ background.applyAsInt(time + 1);
        });
    }

    private static Case rangeB0(Random random) {
        int least = random.nextInt(2, 7);
        int most = random.nextInt(23, 25);
        IntUnaryOperator background = time -> most == 24 ? 1 : time % 2;
        return new Case("R2,C2,S" + least + "-" + most + ",B0-11", 2, (stored, time) -> {
            IntBinaryOperator at = (dx, dy) -> stored.applyAsInt(dx, dy) ^ background.applyAsInt(time);
            int count = count(at, 2, 1);
            boolean lives = at.applyAsInt(0, 0) == 1 ? count >= least && count <= most : count <= 11;
            return (lives ? 1 : 0) ^ background.applyAsInt(time + 1);
        });
    }

    private static Case hexagonLetters(Random random) {
        List<String> classes = List.copyOf(new TreeSet<>(HEXAGONS.values()));
        List<String> births =
                classes.stream().skip(1).filter(each -> random.nextInt(3) == 0).toList();
        List<String> survivals =
                classes.stream().filter(each -> random.nextBoolean()).toList();
        return new Case("B" + String.join("", births) + "/S" + String.join("", survivals) + "H", 1, (at, time) -> {
            String ring = "" + at.applyAsInt(0, -1) + at.applyAsInt(1, 0) + at.applyAsInt(1, 1) + at.applyAsInt(0, 1)
                    + at.applyAsInt(-1, 0) + at.applyAsInt(-1, -1);
            String name = HEXAGONS.entrySet().stream()
                    .filter(each -> (ring + ring).contains(each.getKey()))
                    .findFirst()
                    .orElseThrow()
                    .getValue();
            return (at.applyAsInt(0, 0) == 1 ? survivals : births).contains(name) ? 1 : 0;
        });
    }

    private static int history(IntBinaryOperator at, BiPredicate<Boolean, Integer> lives) {
        int state = at.applyAsInt(0, 0);
        boolean alive = state % 2 == 1;
        boolean next = lives.test(alive, count(at, 1, 1) + count(at, 1, 3) + count(at, 1, 5))
                && !(alive && count(at, 1, 6) > 0);
        return (next ? "1113356" : "0224446").charAt(state) - '0';
    }

    private static int inTurn(IntBinaryOperator at, int time, BiPredicate<Boolean, Integer> first) {
        boolean alive = at.applyAsInt(0, 0) == 1;
        int count = count(at, 1, 1);
        return (time % 2 == 0 ? first.test(alive, count) : (alive ? "125" : "36").contains("" + count)) ? 1 : 0;
    }

    private static int investigator(IntBinaryOperator at, BiPredicate<Boolean, Integer> lives) {
        int state = at.applyAsInt(0, 0);
        if (state > 1) {
            return Map.of(6, 7, 7, 6, 10, 11, 11, 10, 12, 13, 13, 12, 19, 20, 20, 19)
                    .getOrDefault(state, state);
        }
        List<Integer> around = IntStream.of(0, 1, 2, 3, 5, 6, 7, 8)
                .mapToObj(place -> at.applyAsInt(place % 3 - 1, place / 3 - 1))
                .toList();
        int always = among(around, 1, 2, 4, 6, 8, 10, 12, 15, 16);
        if (state == 1) {
            return among(around, 2, 3, 6, 7, 14, 16) == 0 && lives.test(true, always + among(around, 18, 20)) ? 1 : 0;
        }
        boolean held = among(around, 15, 16) > 0 && !around.contains(1);
        return among(around, 8, 9, 12, 13, 14) > 0 || (!held && lives.test(false, always + among(around, 17, 19)))
                ? 1
                : 0;
    }

    private static int among(List<Integer> around, Integer... states) {
        return (int) around.stream().filter(List.of(states)::contains).count();
    }

    private static int fade(IntBinaryOperator at, int states, boolean lives) {
        int state = at.applyAsInt(0, 0);
        return state <= 1 && lives ? 1 : state == 0 ? 0 : (state + 1) % states;
    }

    private static int count(IntBinaryOperator at, int range, int state) {
        int count = 0;
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                count += (dx != 0 || dy != 0) && at.applyAsInt(dx, dy) == state ? 1 : 0;
            }
        }
        return count;
    }

    private static String digits(Random random, int least, int most) {
        return IntStream.rangeClosed(least, most)
                .filter(digit -> random.nextBoolean())
                .mapToObj(String::valueOf)
                .collect(joining());
    }
}
