package org.lifestudio.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.input.Clipboard;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Pictures;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Theme;

class ExportPanelTest extends WindowFixture {
    @Test
    void aPictureIsSavedAtTheSizeAndInTheThemeThatWerePreviewed() throws IOException {
        given(Pictures.BLINKER);
        user.click("_File", "Export picture (PNG)…", "#exportTheme", "Paper");
        user.enter("#exportSize", "640");
        expectText("#caption", "400 × 320 pixels.");
        Palette paper = Theme.PAPER.palette();
        Fx.expect(() -> assertThat(pixelsOf("#preview")).contains(paper.alive()));
        assertThat(colours(save("plain.png"))).contains(paper.alive()).doesNotContain(paper.born());

        user.click("#exportMarks");
        BufferedImage marked = save("marked.png");
        assertThat(marked.getWidth()).isEqualTo(400);
        assertThat(colours(marked)).contains(paper.born(), paper.dying());
    }

    @Test
    void anAnimationPlaysInThePreviewAndIsSavedWithItsFramesAndSpeed() throws IOException {
        given(Pictures.BLINKER);
        user.click("_File", "Export animation (GIF)…");
        expectPart("#caption", "2 frames, a seamless loop");
        expectToMove("#preview");
        user.enter("#exportFrames", "5");
        user.enter("#exportSpeed", "4");
        expectPart("#caption", "5 frames. It does not loop smoothly");

        save("blinker.gif");
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream input =
                ImageIO.createImageInputStream(folder.resolve("blinker.gif").toFile())) {
            reader.setInput(input);
            IIOMetadataNode metadata =
                    (IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_gif_image_1.0");
            assertThat(reader.getNumImages(true)).isEqualTo(5);
            assertThat(((IIOMetadataNode) metadata.getElementsByTagName("GraphicControlExtension")
                                    .item(0))
                            .getAttribute("delayTime"))
                    .isEqualTo("25");
        }
    }

    @Test
    void thePreviewFollowsTheSelection() {
        given(Pictures.BLINKER);
        user.click("_File", "Export picture (PNG)…", "#selectTool");
        user.drag(0, 0, 2, 1);
        expectText("#caption", "96 × 64 pixels.");
    }

    @Test
    void aPictureIsCopied() {
        given(Pictures.BLINKER);
        user.click("_File", "Copy picture");
        expectNotice("Copied the picture");
        Fx.expect(() -> assertThat(Clipboard.getSystemClipboard().hasImage()).isTrue());
    }

    private BufferedImage save(String name) throws IOException {
        Path file = choosers.willChoose(folder.resolve(name));
        user.click("#saveExport");
        expectNotice("Wrote " + name);
        return ImageIO.read(file.toFile());
    }

    private static Set<Integer> colours(BufferedImage image) {
        return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .boxed()
                .collect(Collectors.toSet());
    }
}
