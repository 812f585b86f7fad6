package org.lifestudio.ui.action;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.export.Animation;
import org.lifestudio.export.Picture;
import org.lifestudio.export.PictureSpec;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.ui.control.Thumbnails;
import org.lifestudio.ui.model.FileChoosers;
import org.lifestudio.ui.model.Studio;

/** Pictures of the selection, or with none of the view. */
final class PictureExport {
    private final Studio studio;

    PictureExport(Studio studio) {
        this.studio = studio;
    }

    void exportPng() {
        Supplier<PictureSpec> shot = shot();
        choose("PNG picture", "png")
                .ifPresent(file -> studio.documents()
                        .export(file, progress -> Picture.of(shot.get()).savePng(file)));
    }

    void exportGif() {
        Supplier<PictureSpec> shot = shot();
        choose("Animated GIF", "gif")
                .ifPresent(file -> studio.jobs()
                        .write(
                                "Writing " + file.getFileName(),
                                progress -> Animation.saveGif(shot.get(), OptionalInt.empty(), file, progress),
                                result -> studio.notices()
                                        .tell("Wrote " + file.getFileName() + ": " + result.frames()
                                                + (result.frames() == 1 ? " frame" : " frames")
                                                + (result.seamless()
                                                        ? ", a seamless loop."
                                                        : ". No short period was found to loop over."))));
    }

    void copy() {
        Supplier<PictureSpec> shot = shot();
        studio.jobs().run("Drawing the picture", progress -> Picture.of(shot.get()), picture -> {
            Clipboard.getSystemClipboard()
                    .setContent(Map.of(
                            DataFormat.IMAGE, Thumbnails.image(picture.pixels(), picture.width(), picture.height())));
            studio.notices().tell("Copied the picture.");
        });
    }

    /** What is shown now. Cutting out a selection can be slow, so the supplier does that. */
    private Supplier<PictureSpec> shot() {
        World world = studio.session().world();
        Pattern selected = studio.selection().area();
        Viewport view = studio.camera().viewport();
        Optional<Box> area = selected.bounds()
                .or(() -> view.visible().intersection(world.topology().box()));
        Supplier<World> shown =
                selected.isEmpty() ? () -> world : studio.selection().contents();
        Palette palette = studio.preferences().palette();
        int size = Math.max(
                PictureSpec.DEFAULT_SIZE, Math.min(PictureSpec.MAX_SIZE, Math.max(view.width(), view.height())));
        return () -> new PictureSpec(shown.get(), area, palette, size);
    }

    private Optional<Path> choose(String type, String extension) {
        return studio.choosers()
                .chooseToSave(
                        "Export",
                        studio.documents().suggestedName(),
                        List.of(new FileChoosers.FileType(type, List.of(extension))));
    }
}
