package org.lifestudio.ui.model;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.write.PatternOutput;
import org.lifestudio.simulation.history.Edit;

/** Cut, copy and paste, through the system clipboard as RLE. */
public final class ClipboardTransfer {
    private static final String SOURCE = "Clipboard";

    private final Studio studio;

    public ClipboardTransfer(Studio studio) {
        this.studio = studio;
    }

    public void copy() {
        copy(() -> {});
    }

    /** Nothing is cleared unless it reached the clipboard. */
    public void cut() {
        Pattern area = studio.selection().area();
        copy(() -> studio.controller().edit("Cut", Edit.Paint.clearing(area)));
    }

    public void paste() {
        contents()
                .ifPresent(reader -> studio.jobs()
                        .run("Pasting", reader, reading -> studio.stamp().pickUp("Paste", reading)));
    }

    public void open() {
        contents().ifPresent(reader -> studio.documents().open(SOURCE, reader, null));
    }

    /** A selection goes as bare cells and their rule. With none, the whole board goes, with its grid and its notes. */
    private void copy(Runnable then) {
        PatternFile whole = studio.session().snapshot().document();
        Supplier<World> selected = studio.selection().contents();
        boolean all = studio.selection().isEmpty();
        studio.jobs()
                .run(
                        "Copying",
                        progress -> PatternOutput.clipboardText(all ? whole : bare(selected.get()), progress),
                        text -> {
                            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
                            studio.notices().tell(all ? "Copied the board as RLE." : "Copied the selection as RLE.");
                            then.run();
                        });
    }

    private static PatternFile bare(World world) {
        return new PatternFile(
                World.of(world.rule(), Topology.PLANE, world.pattern().normalised()), Description.NONE);
    }

    private Optional<Function<Progress, Reading>> contents() {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        if (clipboard.hasFiles() && !clipboard.getFiles().isEmpty()) {
            Path file = clipboard.getFiles().get(0).toPath();
            return Optional.of(progress -> PatternInput.read(file, progress));
        }
        String text = clipboard.getString();
        if (text == null) {
            studio.notices().problem("The clipboard holds no text.");
            return Optional.empty();
        }
        return Optional.of(progress -> PatternInput.readText(text, SOURCE, progress));
    }
}
