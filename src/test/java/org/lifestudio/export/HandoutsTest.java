package org.lifestudio.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.library.BuiltIns;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Theme;

class HandoutsTest {
    @TempDir
    Path folder;

    @Test
    void aWorksheetHasBlankGridsAndThenTheKey() {
        String page = Worksheet.html(Pictures.plane(".O.\nOOO"), "<script>T & 100%", 2, Progress.NONE);
        assertThat(java.util.regex.Pattern.compile("class=\"alive\" d=\"([^\"]*)")
                        .matcher(page)
                        .results()
                        .map(path -> path.group(1)
                                .chars()
                                .filter(letter -> letter == 'M')
                                .count()))
                .containsExactly(4L, 0L, 0L, 4L, 7L, 6L);
        assertThat(page)
                .contains("&lt;script&gt;T &amp; 100%", "<b>2 or 3</b>")
                .doesNotContain("<script", "src=", "href=");
    }

    @Test
    void fiveGridsOfAPulsarGoThreeToARowAndSoFitOnePage() {
        World pulsar = BuiltIns.find("pulsar")
                .orElseThrow()
                .load(Progress.NONE)
                .document()
                .world();
        assertThat(Worksheet.html(pulsar, "Pulsar", 4, Progress.NONE)).contains("<svg width=\"54.7mm\"");
    }

    @Test
    void aWorksheetRefusesWhatCannotBeDoneWithAPencil() {
        assertThatThrownBy(() -> Worksheet.html(Pictures.plane("O".repeat(60)), "", 1, Progress.NONE))
                .hasMessageContaining("at most 48 cells");
        assertThatThrownBy(() -> Worksheet.html(Pictures.plane("OO").with(Rule.parse("/2/3")), "", 1, Progress.NONE))
                .hasMessageContaining("two-state rule");
    }

    @Test
    void aWorksheetTellsAShiftedTorusFromAPlainOne() {
        World row = Pictures.plane("OOO");

        assertThat(Worksheet.html(row.with(Grid.torus(8, 8)), "", 1, Progress.NONE))
                .contains("The edges wrap round");
        assertThat(Worksheet.html(row.with(new Grid(8, 8, new Edges.Torus(2, 0))), "", 1, Progress.NONE))
                .contains("joined with a shift")
                .doesNotContain("The edges wrap round");
    }

    @Test
    void aSequenceShowsTheGenerationsSideBySide() throws IOException {
        Path file = folder.resolve("sequence.png");
        Palette palette = Theme.PAPER.palette();
        GenerationSequence.save(Pictures.plane("OOO"), 2, palette, file, Progress.NONE);
        BufferedImage sequence = ImageIO.read(file.toFile());
        int third = sequence.getWidth() / 3;
        int aboveTheMiddle = 24 + 512 * 5 / 14;
        assertThat(IntStream.range(0, 3).mapToObj(panel -> sequence.getRGB(panel * third + third / 2, aboveTheMiddle)))
                .containsExactly(palette.board(), palette.alive(), palette.board());
    }
}
