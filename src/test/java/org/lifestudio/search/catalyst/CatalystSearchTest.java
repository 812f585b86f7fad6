package org.lifestudio.search.catalyst;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lifestudio.analysis.Zoo;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.core.NaiveLife;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.search.sheet.ResultFilter;

class CatalystSearchTest {
    private static final Pattern HERSCHEL = Zoo.rle("o$3o$obo$2bo!");
    private static final Pattern FX77 = Zoo.rle("o$3o$3bo$2b2o11b2o$15b2o6$bo$bobo$b3o$3bo6$16b2o$16bobo$18bo$18b2o!")
            .normalised();

    @Test
    void oneCatalystIsFoundWhereverPlainRunsFindIt() {
        List<Catalysis> found = search(HERSCHEL, Pictures.BLOCK, 8, 1);

        assertThat(found)
                .map(Catalysis::catalysts)
                .map(each -> each.get(0))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(Pattern.filled(new Box(-7, -7, 16, 17)).cells().stream()
                        .flatMap(cell -> plainTrial(HERSCHEL, Pictures.BLOCK.moved(cell.x(), cell.y()), 8).stream())
                        .toList());
    }

    @Test
    void anEaterEatsAGliderWhereTheGliderIs() {
        Pattern glider = Pictures.GLIDER.moved(5_000_000_000L, -77);

        assertThat(Catalysis.NOTHING.apply(search(glider, Zoo.EATER, 4, 1)))
                .isNotEmpty()
                .allSatisfy(each -> {
                    assertThat(each.start().pattern()).isEqualTo(glider.union(each.catalystCells()));
                    assertThat(NaiveLife.after(30, each.start()).pattern()).isEqualTo(each.catalystCells());
                    assertThat(each.summary()).isEqualTo("Nothing");
                });
    }

    @Test
    void laterCatalystsActOnTheChangedReactionAndAllRecover() {
        List<Catalysis> found = search(HERSCHEL, Zoo.EATER, 28, 3);
        List<Pattern> alone = found.stream()
                .filter(each -> each.catalysts().size() == 1)
                .map(Catalysis::catalystCells)
                .toList();

        assertThat(found).map(each -> !each.catalystsSurvive()).isSorted();
        assertThat(Catalysis.SURVIVES.apply(found))
                .map(each -> each.catalysts().size())
                .isSorted();
        assertThat(found).map(each -> each.catalysts().size()).contains(1, 2, 3);
        assertThat(found).map(Catalysis::catalystCells).doesNotHaveDuplicates();
        assertThat(found)
                .anyMatch(each -> each.catalysts().size() == 2
                        && !alone.contains(each.catalysts().get(1).cells()));
        assertThat(found)
                .allSatisfy(each -> assertThat(each.catalysts())
                        .allSatisfy(catalyst -> assertThat(plainTrial(
                                        each.start().pattern().minus(catalyst.cells()), catalyst.cells(), 28))
                                .contains(catalyst)));
    }

    @Test
    void theObjectsAreTheCensusWithoutTheCatalystsThatStillStand() {
        List<Catalysis> found = search(HERSCHEL, Zoo.EATER, 25, 1);

        assertThat(found).map(Catalysis::catalystsSurvive).contains(true, false);
        assertThat(found)
                .allSatisfy(each -> assertThat(each.objectCount() + (each.catalystsSurvive() ? 1 : 0))
                        .isEqualTo(Census.of(each.start(), Zoo.NAMES, Progress.NONE)
                                .total()));
        assertThat(Catalysis.GLIDER.apply(found))
                .isNotEmpty()
                .isEqualTo(found.stream()
                        .filter(each -> each.summary().contains("Glider"))
                        .toList());
    }

    @Test
    void aHerschelIsReportedOnlyWhereOneStands() {
        List<Catalysis> found = Catalysis.HERSCHEL.apply(search(HERSCHEL, Zoo.EATER, 25, 1));

        assertThat(found).isNotEmpty().allSatisfy(each -> {
            Pattern then = NaiveLife.after(each.herschelAt().orElseThrow(), each.start())
                    .pattern();
            assertThat(then.cells())
                    .anyMatch(cell -> Arrays.stream(Orientation.values())
                            .map(HERSCHEL::oriented)
                            .anyMatch(turned -> {
                                Cell first = turned.cells().get(0);
                                return standsAlone(turned.moved(cell.x() - first.x(), cell.y() - first.y()), then);
                            }));
        });
    }

    @Test
    void aCatalystThatRecoversOnlyThroughALaterOneIsFound() {
        List<Catalysis> helped = search(HERSCHEL, Zoo.EATER, 30, 2).stream()
                .filter(each -> plainTrial(HERSCHEL, each.catalysts().get(0).cells(), 30)
                        .isEmpty())
                .filter(each -> each.catalysts().get(1).touchedAt() > each.touchedAt())
                .toList();

        assertThat(helped)
                .isNotEmpty()
                .allSatisfy(each -> assertThat(each.catalysts())
                        .allSatisfy(catalyst -> assertThat(plainTrial(
                                        each.start().pattern().minus(catalyst.cells()), catalyst.cells(), 30))
                                .contains(catalyst)));
    }

    @Test
    void theEaterThatCompletesFx77ComesFirst() {
        Pattern eater = Zoo.rle("o$3o$3bo$2b2o!").normalised();

        Catalysis best = search(FX77.minus(eater), Zoo.EATER, 50, 1).get(0);

        assertThat(best.catalystCells()).isEqualTo(eater);
        assertThat(best.headlines()).startsWith("Herschel at 77");
    }

    @Test
    void whatStoodThereAtTheStartIsLeftButNotMade() {
        Pattern bystanders = Zoo.EATER.moved(60, -60).union(Zoo.PENTADECATHLON.moved(-60, 60));

        List<Catalysis> found = Catalysis.NOTHING.apply(search(Pictures.GLIDER.union(bystanders), Zoo.EATER, 2, 1));

        assertThat(found)
                .isNotEmpty()
                .allSatisfy(each -> assertThat(each.objectCount()).isEqualTo(2));
        assertThat(ResultFilter.counted(List.<ResultFilter<Catalysis>>of(), found))
                .isEmpty();
    }

    @Test
    void theThreadsDoNotChangeTheResult() {
        CatalystQuestion question = new CatalystQuestion(Zoo.life(HERSCHEL), CatalystQuestion.usual(), 20, 2);

        assertThat(CatalystSearch.all(question, Zoo.NAMES, 5, Progress.NONE))
                .isNotEmpty()
                .isEqualTo(CatalystSearch.all(question, Zoo.NAMES, 1, Progress.NONE));
    }

    private static List<Catalysis> search(Pattern reaction, Pattern stillLife, int until, int most) {
        return CatalystSearch.all(
                new CatalystQuestion(Zoo.life(reaction), List.of(stillLife), until, most), Zoo.NAMES, 2, Progress.NONE);
    }

    /** Applies the definitions of touching and recovering to naive runs. */
    private static Optional<Catalysis.Catalyst> plainTrial(Pattern reaction, Pattern catalyst, int until) {
        Pattern apart = reaction;
        int touch = 0;
        while (touch <= until
                && apart.intersection(catalyst).isEmpty()
                && step(apart.union(catalyst)).equals(step(apart).union(catalyst))) {
            apart = step(apart);
            touch++;
        }
        if (touch == 0 || touch > until) {
            return Optional.empty();
        }
        int touchedAt = touch;
        List<Boolean> alone = Stream.iterate(apart.union(catalyst), CatalystSearchTest::step)
                .limit(46)
                .map(cells -> standsAlone(catalyst, cells))
                .toList();
        return IntStream.rangeClosed(1, 30)
                .filter(from -> !alone.subList(from, from + 16).contains(false))
                .mapToObj(from -> new Catalysis.Catalyst(catalyst, touchedAt, touchedAt + from))
                .findFirst();
    }

    private static boolean standsAlone(Pattern shape, Pattern cells) {
        return shape.cells().stream()
                .map(cell -> new Box(cell.x() - 1, cell.y() - 1, 3, 3))
                .allMatch(near -> cells.cropped(near).equals(shape.cropped(near)));
    }

    private static Pattern step(Pattern cells) {
        return NaiveLife.after(1, Zoo.life(cells)).pattern();
    }
}
