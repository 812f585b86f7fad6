package org.lifestudio.search.soup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.core.Symmetry;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;

/** The sample is soups 0 and 1 of the root k_old under C2_2, as a release wrote them in format 1. */
class SoupJsonTest {
    @TempDir
    Path folder;

    @Test
    void aFormerSearchKeepsItsOwnSoupsAndHasNoLinks() throws IOException {
        SoupCensus former = read(sample());

        assertThat(written(former)).isEqualToIgnoringNewLines(sample());
        assertThat(former.series().link(0)).isEmpty();
        assertThat(search(SoupCensus.empty(former.series(), 0), 2)).isEqualTo(former);
    }

    @Test
    void aFormerSearchGoesOnWithItsOwnSoups() throws IOException {
        SoupCensus former = read(sample());

        assertThat(read(written(search(former, 2)))).isEqualTo(search(SoupCensus.empty(former.series(), 0), 4));
    }

    @Test
    void aFormerSearchIsNeverMergedWithANewOne() throws IOException {
        SoupSeries catagolues = SoupSeries.of(Rule.LIFE, Symmetry.C2_2, new SoupSource.Root("k_old"));
        String both = sample() + written(search(SoupCensus.empty(catagolues, 2), 1));

        assertThatThrownBy(() -> read(both)).hasMessageContainingAll("unlike", "an earlier release's soups");
    }

    @ParameterizedTest
    @CsvSource({"k_new, C2_2, 2", "l_new, C2_2, 1", "k_new, C2_4, 1", "k_new, 8x32, 1"})
    void onlyASearchThatFormatOneWouldMisreadIsInFormatTwo(String root, String symmetry, int format)
            throws IOException {
        SoupSeries series = SoupSeries.of(Rule.LIFE, Symmetry.parse(symmetry), new SoupSource.Root(root));
        String report = written(SoupCensus.empty(series, 0));

        assertThat(report).contains("\"format\":" + format);
        assertThat(read(report).series()).isEqualTo(series);
        assertThat(series.link(0)).isPresent();
    }

    @Test
    void aSeedKeepsItsHalvesSideBySide() {
        SoupSeries series = SoupSeries.of(Rule.LIFE, Symmetry.C2_2, new SoupSource.Seed(2));

        assertThat(series.rle(0)).startsWith("x = 32, y = 31, rule = B3/S23 3o2b2o5bo2bo$");
    }

    private static String sample() throws IOException {
        try (InputStream input = requireNonNull(SoupJsonTest.class.getResourceAsStream("format-1.json"))) {
            return new String(input.readAllBytes(), UTF_8);
        }
    }

    private static SoupCensus read(String report) {
        return SoupJson.read(new ByteArrayInputStream(report.getBytes(UTF_8)), "report");
    }

    private String written(SoupCensus census) throws IOException {
        Path file = folder.resolve("search.json");
        SoupJson.save(census, file);
        return Files.readString(file);
    }

    private static SoupCensus search(SoupCensus start, long count) {
        return new SoupSearch(start, 1, BuiltInNames.NAMES).add(count, Progress.NONE, total -> {});
    }
}
