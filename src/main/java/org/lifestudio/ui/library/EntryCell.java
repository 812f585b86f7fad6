package org.lifestudio.ui.library;

import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;
import org.lifestudio.library.Entry;
import org.lifestudio.render.Palette;
import org.lifestudio.ui.control.ThumbnailRow;
import org.lifestudio.ui.control.Thumbnails;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Preferences;

/** A row of the library. Its thumbnail is read and drawn in the background, and only while the row is on show. */
final class EntryCell extends ListCell<Entry> {
    private final Preferences preferences;
    private final Jobs jobs;
    private final ThumbnailRow row = new ThumbnailRow();
    private Jobs.@Nullable Job drawing;
    private @Nullable Entry drawn;

    EntryCell(Preferences preferences, Jobs jobs) {
        this.preferences = preferences;
        this.jobs = jobs;
        setPrefWidth(0); // As wide as the list and no wider, so that long names end in an ellipsis.
    }

    @Override
    protected void updateItem(@Nullable Entry entry, boolean empty) {
        super.updateItem(entry, empty);
        setGraphic(entry == null ? null : row);
        if (entry == null || entry.equals(drawn)) {
            return;
        }
        drawn = entry;
        setAccessibleText(entry.name() + ". " + entry.facts());
        row.setText(entry.name(), entry.facts());
        row.setPicture(null);
        if (drawing != null) {
            drawing.cancel();
        }
        Palette palette = preferences.palette();
        drawing = jobs.quietly(
                progress ->
                        Thumbnails.of(entry.load(progress).document().world().pattern(), ThumbnailRow.SIDE, palette),
                row::setPicture,
                why -> row.setText(entry.name(), why));
    }
}
