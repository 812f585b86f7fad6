package org.lifestudio.search.parent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.core.Grid;
import org.lifestudio.core.NaiveLife;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.block.BlockBits;
import org.lifestudio.engine.auto.Evolution;
import org.lifestudio.format.GridSuffix;
import org.lifestudio.library.CellFont;
import org.lifestudio.search.parent.ParentAnswer.Found;
import org.lifestudio.search.parent.ParentAnswer.NotFound;

class ParentSearchTest {
    private static final Duration AMPLE = Duration.ofMinutes(10);
    private static final long MEMORY = 1L << 30;
    private static final World GLIDER = World.of(Rule.LIFE, Topology.PLANE, Pictures.GLIDER.moved(-70, 1000));

    @ParameterizedTest
    @CsvSource({"B3/S23, 1", "B3/S23, 2", "B36/S23, 1", "B2/S, 1", "B3/S2-i34q, 2", "B2-a/S12, 1", "B2/S34H, 1"})
    void aParentBecomesTheTargetInPlace(String rule, int generations) {
        Pattern soup = new Soup(new Box(5, -9, 7, 6), 0.4, 1).cells();
        World target = NaiveLife.after(generations, World.of(Rule.parse(rule), Topology.PLANE, soup));
        Found found = (Found) search(ParentQuestion.of(target, generations)).first();
        assertThat(NaiveLife.after(generations, found.parent())).isEqualTo(target);
        assertThat(found.generations()).hasSize(generations + 1).endsWith(target);
    }

    @ParameterizedTest
    @ValueSource(strings = {"T9,8", "P9,8", "K9*,8", "C9,8", "S8", "T9+2,8", "T0,7", "T2,1"})
    void edgesAreFollowed(String suffix) {
        Topology topology = GridSuffix.parse("B3/S23:" + suffix);
        World target = NaiveLife.after(1, World.of(Rule.LIFE, topology, new Soup(Box.centred(9, 8), 0.4, 2).cells()));
        assertThat(NaiveLife.after(
                        1, parent(search(ParentQuestion.of(target, 1)).first())))
                .isEqualTo(target);
    }

    @ParameterizedTest
    @CsvSource({"B013/S23, 0, 1", "B013/S23, 1, 0", "B013/S23, 8, 7", "B0123478/S01234678, 0, 0"})
    void withB0TheParentHasTheRightParity(String rule, int generation, int expected) {
        World start =
                World.of(Rule.parse(rule), Topology.PLANE, Pictures.R_PENTOMINO).at(BigInteger.valueOf(expected));
        World target = Evolution.after(start, 1, Progress.NONE).at(BigInteger.valueOf(generation));
        World parent = parent(search(ParentQuestion.of(target, 1)).first());
        assertThat(parent.generation()).isEqualTo(expected);
        assertThat(Evolution.after(parent, 1, Progress.NONE).pattern()).isEqualTo(target.pattern());
    }

    @Test
    void onASmallTorusExactlyTheBoardsThatNothingBecomesAreGardensOfEden() {
        Grid grid = Grid.torus(3, 3);
        List<Cell> places = Pattern.filled(grid.box()).cells();
        List<World> boards = IntStream.range(0, 512)
                .mapToObj(bits -> IntStream.range(0, 9)
                        .filter(i -> (bits >> i & 1) == 1)
                        .mapToObj(places::get)
                        .toList())
                .map(cells -> World.of(Rule.LIFE, grid, Pattern.of(cells)))
                .toList();
        Set<Pattern> children = boards.stream()
                .map(board -> NaiveLife.after(1, board).pattern())
                .collect(Collectors.toSet());
        for (int i = 0; i < boards.size(); i += 7) {
            World board = boards.get(i);
            ParentAnswer answer = search(ParentQuestion.of(board, 1)).first();
            assertThat(answer)
                    .matches(it ->
                            children.contains(board.pattern()) ? it instanceof Found : it == NotFound.GARDEN_OF_EDEN);
        }
    }

    @Test
    void aGardenOfEdenIsProvedOnThePlane() {
        // Here nothing is born, and only a lone cell stays, so no two live cells can touch.
        World target = Pictures.plane("OOO\nOOO\nOOO").with(Rule.parse("B/S0"));
        assertThat(search(ParentQuestion.of(target, 1)).first()).isEqualTo(NotFound.GARDEN_OF_EDEN);
        assertThat(search(ParentQuestion.of(target, 3)).first()).isEqualTo(NotFound.GARDEN_OF_EDEN);
    }

    @Test
    void tooLittleRoomIsNotCalledAGardenOfEden() {
        World blinker = Pictures.plane("OOO");
        assertThat(search(new ParentQuestion(blinker, 1, 0, Pins.NONE)).first()).isEqualTo(NotFound.NONE_WITHIN_MARGIN);
        assertThat(search(new ParentQuestion(blinker, 1, 1, Pins.NONE)).first()).isInstanceOf(Found.class);
    }

    @Test
    void pinsAreKeptAndImpossibleOnesProveNothingMore() {
        Pins pins = new Pins(
                Pictures.pattern("O").moved(-72, 999), Pictures.pattern("O").moved(-69, 1002));
        Pattern pinned =
                parent(search(ParentQuestion.of(GLIDER, 1).with(pins)).first()).pattern();
        assertThat(pinned.intersection(pins.alive().union(pins.dead()))).isEqualTo(pins.alive());
        Pins allDead = new Pins(Pattern.EMPTY, ParentQuestion.of(GLIDER, 1).area());
        assertThat(search(ParentQuestion.of(GLIDER, 1).with(allDead)).first()).isEqualTo(NotFound.NONE_WITHIN_MARGIN);
    }

    @Test
    void aClickTakesAPinRoundFromAliveToDeadToFree() {
        Pattern cell = Pictures.pattern("O");
        assertThat(Stream.iterate(Pins.NONE, pins -> pins.cycled(Cell.ORIGIN)).limit(4))
                .containsExactly(Pins.NONE, new Pins(cell, Pattern.EMPTY), new Pins(Pattern.EMPTY, cell), Pins.NONE);
    }

    @Test
    void anotherGoesThroughEveryParentOnce() {
        World target = World.of(Rule.LIFE, Grid.bounded(3, 3), Pictures.pattern("O"));
        List<Cell> places = Pattern.filled(target.topology().box()).cells();
        List<Pattern> expected = IntStream.range(0, 512)
                .mapToObj(bits -> Pattern.of(IntStream.range(0, 9)
                        .filter(i -> (bits >> i & 1) == 1)
                        .mapToObj(places::get)
                        .toList()))
                .filter(cells -> NaiveLife.after(1, target.with(Cells.of(cells)))
                        .pattern()
                        .equals(target.pattern()))
                .toList();
        List<Pattern> seen = new ArrayList<>();
        while (search(ParentQuestion.of(target, 1)).another(seen) instanceof Found found) {
            seen.add(found.parent().pattern());
        }
        assertThat(seen).isNotEmpty().containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void fewerEndsAtTheSmallestParent() {
        World block = Pictures.plane("OO\nOO");
        Pattern parent = Pictures.BLOCK.union(Pictures.pattern("O......O").moved(-3, -3));
        while (search(ParentQuestion.of(block, 1)).fewer(parent) instanceof Found found) {
            assertThat(found.parent().pattern().count()).isLessThan(parent.count());
            parent = found.parent().pattern();
        }
        assertThat(parent.count()).isEqualTo(3);
    }

    @Test
    void aParentOfAWordIsThinned() {
        ParentQuestion word = ParentQuestion.of(World.of(Rule.LIFE, Topology.PLANE, CellFont.write("HI")), 2);
        Pattern first = parent(search(word).first()).pattern();
        World thinner = parent(search(word).fewer(first));
        assertThat(thinner.pattern().count()).isLessThan(first.count());
        assertThat(NaiveLife.after(2, thinner).pattern())
                .isEqualTo(word.target().pattern());
    }

    @Test
    void withNoTimeNothingIsClaimed() {
        ParentSearch search = new ParentSearch(ParentQuestion.of(GLIDER, 1), Duration.ZERO, MEMORY, Progress.NONE);
        assertThat(search.first()).isEqualTo(NotFound.TIMEOUT);
    }

    @Test
    void theSolverItselfCanBeStopped() {
        ParentQuestion hard = ParentQuestion.of(World.of(Rule.LIFE, Topology.PLANE, CellFont.write("HELLO")), 6);
        long whileBuilding = 6L * hard.cellsWithin(hard.margin() + 1).size();
        AtomicLong reports = new AtomicLong();
        ParentSearch search = new ParentSearch(hard, AMPLE, MEMORY, fraction -> {
            if (reports.incrementAndGet() > whileBuilding + 100) {
                throw new CancellationException();
            }
        });
        assertThatThrownBy(search::first).isInstanceOf(CancellationException.class);
    }

    @Test
    void whatIsPastALimitIsRefusedWithTheLimit() {
        World wide = World.of(Rule.LIFE, Topology.PLANE, Pattern.filled(new Box(0, 0, 129, 1)));
        assertThatThrownBy(() -> ParentQuestion.of(wide, 1))
                .hasMessageContaining("129 by 1")
                .hasMessageContaining("128 by 128");
        assertThatThrownBy(() -> ParentQuestion.of(GLIDER.with(Rule.parse("B2/S/C3")), 1))
                .hasMessageContaining("two states");
        assertThatThrownBy(() -> new ParentSearch(ParentQuestion.of(GLIDER, 9), AMPLE, 1 << 20, Progress.NONE))
                .hasMessageContaining("the limit is 1 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B2-a3ik/S1e2-cn4w", "B/S", "B2/S34H", "B1357/S1357"})
    void theCasesOfARuleSayJustWhatItsTableDoes(String text) {
        BinaryRule rule = (BinaryRule) Rule.parse(text);
        List<RuleClauses.Case> cases = RuleClauses.of(rule);
        IntStream.range(0, BlockBits.BLOCKS)
                .forEach(block -> assertThat(cases)
                        .filteredOn(each -> (block & each.mask()) == each.values())
                        .extracting(RuleClauses.Case::lives)
                        .containsOnly(rule.lives(block)));
    }

    private static ParentSearch search(ParentQuestion question) {
        return new ParentSearch(question, AMPLE, MEMORY, Progress.NONE);
    }

    private static World parent(ParentAnswer answer) {
        return ((Found) answer).parent();
    }
}
