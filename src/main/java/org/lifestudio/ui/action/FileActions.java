package org.lifestudio.ui.action;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import org.kordamp.ikonli.feather.Feather;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.OpenDocuments;
import org.lifestudio.ui.export.ExportOptions;
import org.lifestudio.ui.export.Exports;
import org.lifestudio.ui.file.ClipboardTransfer;
import org.lifestudio.ui.file.PatternOpener;
import org.lifestudio.ui.file.PatternSaver;

/** Tabs, files and pictures. */
public final class FileActions {
    private FileActions() {}

    public static List<Action> ofTabs(OpenDocuments documents) {
        return List.of(
                new Action("newBoard", "New tab", documents::addBlank)
                        .icon(Feather.PLUS)
                        .hint("Open an empty board in a new tab")
                        .keys("Shortcut+N"),
                new Action(
                                "closeTab",
                                "Close tab",
                                () -> documents.close(documents.active().get()))
                        .keys("Shortcut+W"),
                new Action("reopenTab", "Reopen closed tab", documents::reopenLast)
                        .when(Bindings.isNotEmpty(documents.closed().slots()))
                        .keys("Shortcut+Shift+T"),
                new Action("nextTab", "Next tab", () -> documents.showNeighbour(1)).keys("Ctrl+Tab", "Ctrl+Page Down"),
                new Action("previousTab", "Previous tab", () -> documents.showNeighbour(-1))
                        .keys("Ctrl+Shift+Tab", "Ctrl+Page Up"));
    }

    public static List<Action> ofFiles(
            ActiveDocument active,
            PatternOpener opener,
            PatternSaver saver,
            ClipboardTransfer clipboard,
            Runnable quit) {
        return List.of(
                new Action("open", "Open…", opener::chooseAndOpen)
                        .icon(Feather.FOLDER)
                        .keys("Shortcut+O"),
                new Action("openClipboard", "Open clipboard", clipboard::open).keys("Shortcut+Shift+O"),
                new Action("save", "Save", () -> saver.save(active.get()))
                        .icon(Feather.SAVE)
                        .keys("Shortcut+S"),
                new Action("saveAs", "Save as…", () -> saver.saveAs(active.get())).keys("Shortcut+Shift+S"),
                new Action("quit", "Quit", quit).keys("Shortcut+Q"));
    }

    public static List<Action> ofExports(Exports exports, Consumer<ExportOptions.Format> preview) {
        return List.of(
                new Action("exportPicture", "Export picture (PNG)…", () -> preview.accept(ExportOptions.Format.PNG))
                        .icon(Feather.IMAGE),
                new Action("exportAnimation", "Export animation (GIF)…", () -> preview.accept(ExportOptions.Format.GIF))
                        .icon(Feather.FILM),
                new Action("copyPicture", "Copy picture", () -> exports.copy(exports.asShown()))
                        .keys("Shortcut+Shift+C"),
                new Action("exportChart", "Export chart (CSV)…", exports::saveChart).icon(Feather.ACTIVITY));
    }
}
