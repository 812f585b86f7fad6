package org.lifestudio.ui.action;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.lifestudio.core.Box;
import org.lifestudio.core.Pattern;
import org.lifestudio.core.World;
import org.lifestudio.export.Animation;
import org.lifestudio.export.Picture;
import org.lifestudio.export.Shot;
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
        Shot shot = shot();
        choose("PNG picture", "png")
                .ifPresent(file -> studio.documents()
                        .export(file, progress -> Picture.of(shot).savePng(file)));
    }

    void exportGif() {
        Shot shot = shot();
        choose("Animated GIF", "gif")
                .ifPresent(file -> studio.jobs()
                        .write(
                                "Writing " + file.getFileName(),
                                progress -> Animation.saveGif(shot, OptionalInt.empty(), file, progress),
                                result -> studio.notices()
                                        .tell("Wrote " + file.getFileName() + ": " + result.frames()
                                                + (result.frames() == 1 ? " frame" : " frames")
                                                + (result.seamless()
                                                        ? ", a seamless loop."
                                                        : ". No short period was found to loop over."))));
    }

    void copy() {
        Shot shot = shot();
        studio.jobs().run("Drawing the picture", progress -> Picture.of(shot), picture -> {
            Clipboard.getSystemClipboard()
                    .setContent(Map.of(
                            DataFormat.IMAGE, Thumbnails.image(picture.pixels(), picture.width(), picture.height())));
            studio.notices().tell("Copied the picture.");
        });
    }

    private Shot shot() {
        World world = studio.session().world();
        Pattern selected = studio.selection().area();
        Viewport view = studio.camera().viewport();
        Optional<Box> area = selected.bounds()
                .or(() -> view.visible().intersection(world.topology().box()));
        World shown = selected.isEmpty() ? world : world.with(world.pattern().intersection(selected));
        int size = Math.max(Shot.DEFAULT_SIZE, Math.min(Shot.MAX_SIZE, Math.max(view.width(), view.height())));
        return new Shot(shown, area, studio.preferences().palette(), size);
    }

    private Optional<Path> choose(String type, String extension) {
        return studio.choosers()
                .chooseToSave(
                        "Export",
                        studio.documents().suggestedName(),
                        List.of(new FileChoosers.FileType(type, List.of(extension))));
    }
}
