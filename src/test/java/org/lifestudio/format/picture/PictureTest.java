package org.lifestudio.format.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifestudio.format.Texts.read;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Photograph;
import org.lifestudio.format.Reading;
import org.lifestudio.format.Texts;
import org.lifestudio.format.read.PatternInput;

class PictureTest {
    private static final Pattern GLIDER = Texts.cells("bo$2bo$3o!");
    private static final int WHITE = 0xFFFFFFFF;
    private static final int[] PIXELS = {
        WHITE, 0xFF000000, WHITE, WHITE, WHITE, 0xFFFF0000, 0xFFFFFF00, 0xFF808080, 0xFFFFFFFE
    };

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "bmp"})
    void anyPixelThatIsNotWhiteIsAlive(String kind) throws IOException {
        Reading reading = read(file(kind));

        assertThat(reading.document().world().pattern()).isEqualTo(GLIDER);
        assertThat(reading.photograph()).isEmpty();
        assertThat(reading.warnings()).isEmpty();
        assertThat(reading.holdsMore()).isTrue();
    }

    @Test
    void aTransparentPixelIsDead() {
        int[] pixels =
                Arrays.stream(PIXELS).map(pixel -> pixel == WHITE ? 0 : pixel).toArray();

        assertThat(pasted(pixels, 3, 3).document().world().pattern()).isEqualTo(GLIDER);
    }

    @Test
    void aBinaryPbmHasABitForEachCell() {
        Reading reading = read("P4\n# ship\n3 3\n@ à".getBytes(ISO_8859_1));

        assertThat(reading.document().world().pattern()).isEqualTo(GLIDER);
        assertThat(read("P4\n3 3\n@ ").warnings()).singleElement().asString().contains("cut short");
    }

    @Test
    void aPhotographCanBeCutAtAnyThresholdAndSize() {
        int[] darkToLight = IntStream.range(0, 512 * 128)
                .map(at -> 0xFF000000 | (at % 512 / 2 * 0x010101))
                .toArray();
        Reading reading = pasted(darkToLight, 512, 128);
        Photograph photograph = reading.photograph().orElseThrow();

        assertThat(photograph.threshold()).isBetween(0.49, 0.51);
        assertThat(photograph.cells(40, 0.25)).isEqualTo(Pattern.filled(new Box(0, 0, 10, 10)));
        assertThat(reading.document().world().pattern()).isEqualTo(Pattern.filled(new Box(0, 0, 128, 64)));
        assertThat(reading.warnings()).singleElement().asString().contains("photograph", "256 cells", "50%");
    }

    @Test
    void aVastPictureIsRefusedBeforeItIsDecoded() throws IOException {
        byte[] png = file("png");
        ByteBuffer.wrap(png).putInt(16, 15_000).putInt(20, 15_000);

        assertThatThrownBy(() -> read(png)).hasMessageContainingAll("15,000 by 15,000", "limit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "bmp"})
    void aPictureThatIsCutShortIsRefused(String kind) throws IOException {
        byte[] whole = file(kind);

        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length / 2))).hasMessageContaining("cut short");
    }

    private static Reading pasted(int[] pixels, int width, int height) {
        return PatternInput.readPicture(pixels, width, height, "clipboard", Progress.NONE);
    }

    private static byte[] file(String kind) throws IOException {
        BufferedImage image = new BufferedImage(3, 3, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 3, 3, PIXELS, 0, 3);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, kind, bytes);
        return bytes.toByteArray();
    }
}
