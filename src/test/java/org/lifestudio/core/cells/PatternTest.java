package org.lifestudio.core.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.core.Pictures.pattern;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Soup;

class PatternTest {
    @Property(tries = 200, seed = "1")
    void setOperationsAgreeWithPlainSetsAtAnyAlignment(@ForAll long seed) {
        Random random = new Random(seed);
        Pattern a = scattered(random);
        Pattern b = scattered(random);
        Set<Cell> inA = cells(a);
        Set<Cell> inB = cells(b);

        assertThat(cells(a.union(b))).isEqualTo(those(inA, inB, cell -> true));
        assertThat(cells(a.xor(b))).isEqualTo(those(inA, inB, cell -> inA.contains(cell) != inB.contains(cell)));
        assertThat(cells(a.minus(b))).isEqualTo(those(inA, inB, cell -> !inB.contains(cell)));
        assertThat(cells(a.intersection(b))).isEqualTo(those(inA, Set.of(), inB::contains));
        assertThat(a.overlap(b)).isEqualTo(a.intersection(b).population());
        assertThat(inB).allMatch(cell -> a.isAlive(cell.x(), cell.y()) == inA.contains(cell));
        assertThat(b.union(a).intersection(a)).isEqualTo(a).isEqualTo(Pattern.of(inA));
    }

    @Property(tries = 100, seed = "2")
    void croppingAndTurningAgreeWithPlainSets(@ForAll long seed, @ForAll Orientation orientation) {
        Random random = new Random(seed);
        Pattern pattern = scattered(random);
        Box box = new Box(random.nextInt(200) - 150, random.nextInt(200) - 150, 1 + random.nextInt(300), 170);

        assertThat(cells(pattern.cropped(box)))
                .isEqualTo(those(cells(pattern), Set.of(), cell -> box.contains(cell.x(), cell.y())));
        assertThat(cells(pattern.oriented(orientation)))
                .isEqualTo(pattern.cells().stream().map(orientation::apply).collect(Collectors.toSet()));
    }

    @Test
    void clockwiseTurnsTheTopRowIntoTheRightColumn() {
        assertThat(pattern("OOO\nO..").oriented(Orientation.CLOCKWISE).normalised())
                .isEqualTo(pattern("OO\n.O\n.O"));
    }

    @Test
    void theWholePlaneIsCountedAndEditedWithoutExpanding() {
        Pattern holed = Pattern.filled(Pattern.PLANE).minus(GLIDER);

        assertThat(holed.population())
                .isEqualTo(BigInteger.valueOf(Pattern.PLANE.width()).pow(2).subtract(BigInteger.valueOf(5)));
        assertThat(holed.union(GLIDER)).isEqualTo(Pattern.filled(Pattern.PLANE));
    }

    @Test
    void cellsAtOppositeEndsOfThePlaneShareAPattern() {
        long far = 1L << 60;
        Pattern both = GLIDER.moved(-far, far).union(GLIDER.moved(far, -far));

        assertThat(both.bounds()).contains(new Box(-far, -far, 2 * far + 3, 2 * far + 3));
        assertThat(Pattern.of(both.cells())).isEqualTo(both);
        assertThatThrownBy(() -> both.moved(far, 0)).hasMessageContaining("limit of the plane");
    }

    @Test
    void anEditSharesTheLeavesItDoesNotTouch() {
        Pattern soup = new Soup(new Box(0, 0, 256, 256), 0.5, 1).cells();
        Pattern edited = soup.xor(Pattern.of(List.of(new Cell(3, 3), new Cell(-5000, 7))));

        assertThat(edited.square(Leaf.LEVEL, 128, 64)).isSameAs(soup.square(Leaf.LEVEL, 128, 64));
    }

    @Test
    void aSoupFillsItsBoxToItsDensity() {
        Box box = new Box(-7, 9, 1000, 300);

        assertThat(new Soup(box, 0.3, 5).cells().count() / 300_000.0).isCloseTo(0.3, within(0.005));
        assertThat(new Soup(box, 1, 5).cells()).isEqualTo(Pattern.filled(box));
        assertThat(new Soup(box, 0, 5).cells()).isEqualTo(Pattern.EMPTY);
    }

    private static Pattern scattered(Random random) {
        int side = 1 + random.nextInt(random.nextBoolean() ? 40 : 400);
        List<Cell> cells = Stream.generate(() -> new Cell(random.nextInt(side), random.nextInt(side)))
                .limit(random.nextInt(500))
                .toList();
        return Pattern.of(cells).moved(random.nextInt(60) - 80, random.nextInt(60) - 80);
    }

    private static Set<Cell> cells(Pattern pattern) {
        return new HashSet<>(pattern.cells());
    }

    private static Set<Cell> those(Set<Cell> a, Set<Cell> b, Predicate<Cell> wanted) {
        return Stream.concat(a.stream(), b.stream()).filter(wanted).collect(Collectors.toSet());
    }
}
