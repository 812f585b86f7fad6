package org.lifestudio.ui.tabs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import javafx.util.Subscription;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.FileLink;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.document.OpenDocuments;

/** A header for each open document. The tabs have no content: the one board below shows whichever is in front. */
public final class TabStrip {
    private static final int LONGEST_NAME = 28;

    private final OpenDocuments documents;
    private final Map<Document, Header> headers = new HashMap<>();

    /** While the tabs are being made to match the documents, their events are not the user's. */
    private boolean updating;

    private record Header(Tab tab, Subscription title) {}

    @FXML
    private TabPane documentTabs;

    public TabStrip(OpenDocuments documents) {
        this.documents = documents;
    }

    @FXML
    void initialize() {
        update();
        documents.all().subscribe(this::update);
        documents.active().property().subscribe((was, now) -> update());
        documentTabs.getSelectionModel().selectedItemProperty().subscribe((was, tab) -> {
            if (!updating && tab != null) {
                documents.show(documentOf(tab));
            }
        });
        documentTabs.getTabs().subscribe(() -> {
            if (!updating) {
                Platform.runLater(() -> documents.reorder(
                        documentTabs.getTabs().stream().map(this::documentOf).toList()));
            }
        });
    }

    private void update() {
        updating = true;
        List<Document> all = documents.all();
        for (Document document : List.copyOf(headers.keySet())) {
            if (!all.contains(document)) {
                Header gone = Objects.requireNonNull(headers.remove(document));
                gone.title.unsubscribe();
                gone.tab.setOnCloseRequest(null); // The skin may hold a closed tab for a while, but not its document.
                documentTabs.getTabs().remove(gone.tab);
            }
        }
        for (int index = 0; index < all.size(); index++) {
            if (!headers.containsKey(all.get(index))) {
                Header header = header(all.get(index));
                headers.put(all.get(index), header);
                documentTabs.getTabs().add(index, header.tab);
            }
        }
        Header front = headers.get(documents.active().get());
        if (front != null) {
            documentTabs.getSelectionModel().select(front.tab);
        }
        updating = false;
    }

    private Header header(Document document) {
        Tab tab = new Tab();
        Tooltip tooltip = new Tooltip();
        tab.setTooltip(tooltip);
        tab.setOnCloseRequest(event -> {
            event.consume();
            Platform.runLater(() -> documents.close(document));
        });
        return new Header(tab, document.board().watch(Snapshot::origin).subscribe(origin -> {
            FileLink file = origin.file();
            tab.setText(shortened(origin.name()) + (origin.modified() ? "*" : ""));
            tooltip.setText(origin.name() + "\n" + (file == null ? "Not in a file yet" : file.path())
                    + (origin.modified() ? "\n* has edits that are not saved" : ""));
        }));
    }

    private Document documentOf(Tab tab) {
        return headers.entrySet().stream()
                .filter(entry -> entry.getValue().tab.equals(tab))
                .findFirst()
                .orElseThrow()
                .getKey();
    }

    private static String shortened(String name) {
        return name.length() <= LONGEST_NAME
                ? name
                : name.substring(0, LONGEST_NAME - 1).strip() + "…";
    }
}
