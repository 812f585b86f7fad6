package org.lifestudio.search.soup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.census.Names;
import org.lifestudio.analysis.census.ObjectFinder;
import org.lifestudio.analysis.fate.Ash;
import org.lifestudio.analysis.fate.AshFinder;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.Symmetry;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;

class SoupSearchTest {
    @TempDir
    Path folder;

    /** The oracle is the general analysis, which knows nothing of fields, lifted ships or the table of ash. */
    @ParameterizedTest
    @CsvSource({
        "B3/S23, C1, 150",
        "B3/S23, D8_1, 40",
        "B3/S23, D2_+1, 40",
        "B3/S23, C4_4, 30",
        "B3/S23, 8x32, 10",
        "B3/S23, 1x256, 10",
        "B36/S125, C1, 40",
        "B3678/S34678, D4_x4, 30",
        "B3/S2-i34q, C2_2, 40"
    })
    void eachSoupLeavesWhatTheGeneralAnalysisFinds(String rule, String symmetry, int soups) {
        SoupSeries series = series(rule, symmetry);
        PatternRunner runner = new PatternRunner(series.world(0), Effort.unlimited(Progress.NONE));
        ObjectFinder finder = new ObjectFinder(Names.NONE, runner);
        Map<String, Long> counts = new HashMap<>();
        Map<String, List<Long>> numbers = new HashMap<>();
        for (long number = 0; number < soups; number++) {
            Ash ash = AshFinder.findAsh(series.soup(number), 48_000, runner)
                    .orElseThrow()
                    .ash();
            for (Census.Row row : Census.rows(finder.objects(ash, 0))) {
                counts.merge(row.species().apgcode(), row.count(), Long::sum);
                numbers.computeIfAbsent(row.species().apgcode(), code -> new ArrayList<>())
                        .add(number);
            }
        }

        assertThat(search(series, 0, soups, 2).rows())
                .hasSameSizeAs(counts.keySet())
                .allSatisfy(row -> {
                    assertThat(row.count()).isEqualTo(counts.get(row.species().apgcode()));
                    assertThat(row.soups())
                            .isEqualTo(numbers.get(row.species().apgcode()).stream()
                                    .limit(5)
                                    .toList());
                });
    }

    @Test
    void neitherThreadsNorSplittingChangeTheCensus() {
        SoupSeries series = series("B3/S23", "C2_4");

        assertThat(search(series, 90, 110, 3).plus(search(series, 0, 90, 2)))
                .isEqualTo(search(series, 0, 200, 1))
                .isEqualTo(search(series, 0, 200, 16));
    }

    @Test
    void aSavedSearchGoesOnWhereItStopped() {
        SoupSeries series = series("B3/S23", "D4_+2");
        Path file = folder.resolve("search.json");
        SoupJson.save(search(series, 7, 30, 1), file);

        assertThat(new SoupSearch(SoupJson.read(file), 2, Names.NONE).add(20, Progress.NONE, total -> {}))
                .isEqualTo(search(series, 7, 50, 1));
    }

    @Test
    void aLifespanIsWithinEightOfWhereThePopulationRepeats() {
        SoupSeries series = series("B3/S23", "C1");

        assertThat(search(series, 0, 25, 1).longest()).hasSize(20).allSatisfy(lifespan -> {
            List<Long> populations = new ArrayList<>();
            new PatternRunner(series.world(0), Effort.unlimited(Progress.NONE))
                    .forEachPhase(
                            series.soup(lifespan.soup()),
                            lifespan.generations() + 600,
                            now -> populations.add(now.count()));
            int since = populations.size() - 120;
            while (since > 0 && populations.get(since - 1).equals(populations.get(since - 1 + 120))) {
                since--;
            }
            assertThat(lifespan.generations()).isBetween(since - 8, since + 8);
        });
    }

    @Test
    void soupsThatExplodeAreListedAndReported() {
        SoupCensus census = search(series("B2/S", "C1"), 3, 16, 2);

        assertThat(census.rows()).isEmpty();
        assertThat(census.unsettled().soups()).hasSize(16).startsWith(3L, 4L);
        assertThat(census.explosion()).contains("Soups explode under B2/S: 16 of 16 never settled.");
    }

    @Test
    void anObjectIsFoundAtTheGenerationAtWhichItForms() {
        World soup = World.of(Rule.LIFE, Topology.PLANE, Pattern.filled(new Box(0, 0, 4, 1)));

        assertThat(Formation.of("xs6_696", soup, Progress.NONE).orElseThrow())
                .isEqualTo(new Formation(
                        2, new PatternRunner(soup, Effort.unlimited(Progress.NONE)).after(2, soup.pattern())));
        assertThat(Formation.of("xs4_33", soup, Progress.NONE)).isEmpty();
    }

    @Test
    void aGliderIsTracedBackToWhereItSetOut() {
        World soup = World.of(Rule.LIFE, Topology.PLANE, Pictures.R_PENTOMINO);

        Formation glider = Formation.of("xq4_153", soup, Progress.NONE).orElseThrow();

        assertThat(glider.generation()).isBetween(60, 830);
        assertThat(glider.cells().count()).isEqualTo(5);
        Pattern whole =
                new PatternRunner(soup, Effort.unlimited(Progress.NONE)).after(glider.generation(), soup.pattern());
        assertThat(glider.cells().minus(whole)).isEqualTo(Pattern.EMPTY);
    }

    @Test
    void aDamagedSearchIsReportedAndLeftAndTheOthersStillOpen() throws IOException {
        SearchFolder searches = new SearchFolder(folder.resolve("searches"));
        SearchFolder.KeptSearch kept = searches.adopt(search(series("B3/S23", "C1"), 0, 3, 1));
        searches.save(kept);
        Path damaged = Files.writeString(searches.folder().resolve("damaged.json"), "{\"soups\":");
        List<String> problems = new ArrayList<>();

        assertThat(searches.latest(5, problems::add)).containsExactly(kept);
        assertThat(problems).singleElement().asString().contains("damaged.json", "cut short");
        assertThat(damaged).hasContent("{\"soups\":");
    }

    private static SoupSeries series(String rule, String symmetry) {
        return SoupSeries.of(Rule.parse(rule), Symmetry.parse(symmetry), new SoupSource.Root("k_test"));
    }

    private static SoupCensus search(SoupSeries series, long from, long count, int threads) {
        return new SoupSearch(SoupCensus.empty(series, from), threads, Names.NONE)
                .add(count, Progress.NONE, total -> {});
    }
}
