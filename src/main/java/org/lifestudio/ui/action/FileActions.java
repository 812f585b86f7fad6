package org.lifestudio.ui.action;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import org.lifestudio.ui.model.ClipboardTransfer;
import org.lifestudio.ui.model.Documents;
import org.lifestudio.ui.model.Studio;

/** Files and pictures. */
final class FileActions {
    private FileActions() {}

    static List<Action> of(Studio studio, Actions.Window window) {
        Documents documents = studio.documents();
        PictureExport pictures = new PictureExport(studio);
        return List.of(
                new Action("newBoard", "New", studio.boards()::startAfresh)
                        .icon(Feather.FILE)
                        .keys("Shortcut+N"),
                new Action("open", "Open…", documents::chooseAndOpen)
                        .icon(Feather.FOLDER)
                        .keys("Shortcut+O"),
                new Action("openClipboard", "Open Clipboard", new ClipboardTransfer(studio)::open)
                        .keys("Shortcut+Shift+O"),
                new Action("save", "Save", documents::save).icon(Feather.SAVE).keys("Shortcut+S"),
                new Action("saveAs", "Save As…", documents::saveAs).keys("Shortcut+Shift+S"),
                new Action("exportPicture", "Export Picture (PNG)…", pictures::exportPng).icon(Feather.IMAGE),
                new Action("exportAnimation", "Export Animation (GIF)…", pictures::exportGif).icon(Feather.FILM),
                new Action("copyPicture", "Copy Picture", pictures::copy).keys("Shortcut+Shift+C"),
                new Action("exportChart", "Export Chart (CSV)…", documents::exportChart).icon(Feather.ACTIVITY),
                new Action("quit", "Quit", window::close).keys("Shortcut+Q"));
    }
}
