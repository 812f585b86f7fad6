package org.lifestudio.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifestudio.analysis.Zoo.life;
import static org.lifestudio.core.Pictures.BLINKER;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.core.Pictures.R_PENTOMINO;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Theme;

class ExportTest {
    private static final Palette PAPER = Theme.PAPER.palette();

    @TempDir
    Path folder;

    @Test
    void aPictureShowsExactlyTheArea() {
        Box area = new Box(-2, -1, 7, 5);
        for (int scale : new int[] {1, 2, 3}) {
            Picture picture = Picture.of(new PictureSpec(life(GLIDER), Optional.of(area), PAPER, 32 * scale));

            assertThat(picture.width()).isEqualTo(7 * scale);
            assertThat(picture.height()).isEqualTo(5 * scale);
            for (Cell pixel :
                    Pattern.filled(new Box(0, 0, 7 * scale, 5 * scale)).cells()) {
                boolean alive = GLIDER.isAlive(area.x() + pixel.x() / scale, area.y() + pixel.y() / scale);
                assertThat(picture.pixels()[(int) (pixel.y() * picture.width() + pixel.x())])
                        .isEqualTo(alive ? PAPER.alive() : PAPER.board());
            }
        }
    }

    @Test
    void aVastPatternIsScaledToTheSize() {
        Picture picture = Picture.of(shot(life(GLIDER.union(GLIDER.moved(1L << 50, 0)))));

        assertThat(picture.width()).isEqualTo(256);
    }

    @Test
    void aPngHoldsThePixels() throws IOException {
        Picture picture = Picture.of(new PictureSpec(life(Pictures.GUN), Optional.empty(), Theme.NEON.palette(), 400));

        picture.savePng(folder.resolve("gun.png"));

        assertThat(pixels(ImageIO.read(folder.resolve("gun.png").toFile()))).isEqualTo(picture.pixels());
    }

    @Test
    void anOscillatorLoopsOverOnePeriodForEver() throws IOException {
        assertThat(save(life(BLINKER), OptionalInt.empty())).isEqualTo(new Animation.Result(2, true));
        assertThat(frames()).hasSize(2);
        assertThat(Files.readString(gif(), StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0");
    }

    @Test
    void theFrameFollowsASpaceshipOnThePlaneAndOnATorus() throws IOException {
        for (World world : List.of(life(GLIDER), life(GLIDER).with(Grid.torus(12, 12)))) {
            assertThat(save(world, OptionalInt.empty())).isEqualTo(new Animation.Result(4, true));

            save(world, OptionalInt.of(5));

            List<int[]> frames = frames();
            assertThat(frames.get(4)).isEqualTo(frames.get(0)).isNotEqualTo(frames.get(2));
        }
    }

    @Test
    void aGunLoopsOnceItsStreamFillsTheFrame() {
        assertThat(save(life(Pictures.GUN), OptionalInt.empty())).isEqualTo(new Animation.Result(30, true));
    }

    @Test
    void withoutAPeriodItShowsAHundredGenerations() {
        assertThat(save(life(R_PENTOMINO), OptionalInt.empty())).isEqualTo(new Animation.Result(100, false));
    }

    @Test
    void cancellingLeavesTheOldFile() throws IOException {
        Files.writeString(gif(), "old");

        assertThatThrownBy(() -> new Animation(shot(life(GLIDER)), OptionalInt.empty(), fraction -> {
                            if (fraction >= 0.5) {
                                throw new CancellationException();
                            }
                        })
                        .saveGif(gif(), OptionalInt.empty()))
                .isInstanceOf(CancellationException.class);
        assertThat(gif()).hasContent("old");
    }

    private Animation.Result save(World world, OptionalInt frames) {
        return new Animation(shot(world), frames, Progress.NONE).saveGif(gif(), OptionalInt.empty());
    }

    private Path gif() {
        return folder.resolve("life.gif");
    }

    private List<int[]> frames() throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream input = ImageIO.createImageInputStream(gif().toFile())) {
            reader.setInput(input);
            List<int[]> frames = new ArrayList<>();
            for (int frame = 0; frame < reader.getNumImages(true); frame++) {
                frames.add(pixels(reader.read(frame)));
            }
            return frames;
        }
    }

    private static PictureSpec shot(World world) {
        return new PictureSpec(world, Optional.empty(), PAPER, 256);
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
