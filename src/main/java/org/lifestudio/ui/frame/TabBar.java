package org.lifestudio.ui.frame;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import org.jspecify.annotations.Nullable;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.TabTitle;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.workspace.tab.Tabs;
import org.lifestudio.workspace.value.Value;

/** A header for each open tab. The headers have no content: the one board below shows whichever tab is in front. */
public final class TabBar {
    private static final int LONGEST_NAME = 28;
    private static final int KEPT_AT_THE_END = 8;

    private final Tabs tabs;
    private final Actions actions;
    private @Nullable ContextMenu menu;
    /** Whether the headers are being made to match the tabs, so that their events are not the user's. */
    private boolean updating;

    @FXML
    private TabPane headers;

    public TabBar(Tabs tabs, Actions actions) {
        this.tabs = tabs;
        this.actions = actions;
    }

    @FXML
    void initialize() {
        update();
        Value.onAnyChange(this::update, tabs.headers(), tabs.active().tabs());
        headers.skinProperty().subscribe(skin -> {
            if (headers.lookup(".headers-region") instanceof Parent row) {
                hideCutHeader(row);
                row.getChildrenUnmodifiable().subscribe(() -> hideCutHeader(row));
            }
        });
        headers.getSelectionModel().selectedItemProperty().subscribe((was, header) -> {
            if (!updating && header != null) {
                tabs.show(slotOf(header));
                Platform.runLater(this::selectFront); // The tab in front stays while the other's board is read.
            }
        });
        headers.addEventFilter(MouseEvent.MOUSE_CLICKED, this::clicked);
        headers.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, this::showMenu);
        headers.getTabs().subscribe(() -> {
            if (!updating) {
                Platform.runLater(() -> tabs.reorder(
                        headers.getTabs().stream().map(TabBar::slotOf).toList()));
            }
        });
    }

    /** Hides the header that has scrolled partly out of the row, of which only the end of a name or a bare × would show. */
    private static void hideCutHeader(Parent row) {
        for (Node header : row.getChildrenUnmodifiable()) {
            header.mouseTransparentProperty().bind(header.layoutXProperty().lessThan(-1));
            header.opacityProperty().bind(header.mouseTransparentProperty().map(cut -> cut ? 0 : 1));
        }
    }

    /** A double click renames a tab. The button that JavaFX shows when the tabs overflow lists them with pictures. */
    private void clicked(MouseEvent event) {
        if (around(event.getPickResult(), "control-buttons-tab").isPresent()) {
            event.consume();
            actions.get("listTabs").run();
        } else if (event.getClickCount() == 2
                && event.getButton() == MouseButton.PRIMARY
                && around(event.getPickResult(), "tab-label").isPresent()) {
            actions.get("renameTab").run();
        }
    }

    /** Brings the tab under the pointer to the front, since the menu's commands act on that one. */
    private void showMenu(ContextMenuEvent event) {
        event.consume();
        around(event.getPickResult(), "tab")
                .flatMap(node -> headers.getTabs().stream()
                        .filter(header -> header.getId().equals(node.getId()))
                        .findAny())
                .ifPresent(header -> tabs.show(slotOf(header)));
        if (menu == null) {
            menu = actions.menu(
                    "renameTab",
                    "duplicateTab",
                    "save",
                    Actions.LINE,
                    "closeTab",
                    "closeOtherTabs",
                    "reopenTab",
                    Actions.LINE,
                    "listTabs");
        }
        menu.show(headers.getScene().getWindow(), event.getScreenX(), event.getScreenY());
    }

    /** Returns the picked node, or the nearest around it, that has a style. */
    private static Optional<Node> around(PickResult picked, String style) {
        return Stream.<Node>iterate(picked.getIntersectedNode(), Objects::nonNull, Node::getParent)
                .filter(node -> node.getStyleClass().contains(style))
                .findFirst();
    }

    private void update() {
        updating = true;
        List<Tabs.Header> all = tabs.headers().get();
        headers.getTabs()
                .removeIf(header -> all.stream().noneMatch(tab -> tab.slot().equals(slotOf(header))));
        for (int index = 0; index < all.size(); index++) {
            RecoverySlot slot = all.get(index).slot();
            if (headerOf(slot).isEmpty()) {
                headers.getTabs().add(index, newHeader(slot));
            }
            show(all.get(index), headerOf(slot).orElseThrow());
        }
        selectFront();
    }

    private void selectFront() {
        updating = true;
        headerOf(tabs.active().get().slot()).ifPresent(headers.getSelectionModel()::select);
        updating = false;
    }

    private Tab newHeader(RecoverySlot slot) {
        Tab header = new Tab();
        header.setId(slot.id());
        header.setUserData(slot);
        header.setTooltip(new Tooltip());
        header.setOnCloseRequest(event -> {
            event.consume();
            Platform.runLater(
                    slot.equals(tabs.active().get().slot()) ? actions.get("closeTab")::run : () -> tabs.close(slot));
        });
        return header;
    }

    private static void show(Tabs.Header tab, Tab header) {
        TabTitle title = tab.title();
        header.setText(shortened(tab.name()) + (title.modified() ? "*" : ""));
        header.getTooltip()
                .setText(tab.name() + "\n" + title.file().map(Path::toString).orElse("Not in a file yet")
                        + (title.modified() ? "\n* This board is not saved" : ""));
    }

    private Optional<Tab> headerOf(RecoverySlot slot) {
        return headers.getTabs().stream()
                .filter(header -> slotOf(header).equals(slot))
                .findAny();
    }

    private static RecoverySlot slotOf(Tab header) {
        return (RecoverySlot) header.getUserData();
    }

    /** Leaves out the middle of a long name, since its end often tells it from others. */
    private static String shortened(String name) {
        int[] letters = name.codePoints().toArray();
        return letters.length <= LONGEST_NAME
                ? name
                : new String(letters, 0, LONGEST_NAME - 1 - KEPT_AT_THE_END).strip() + "…"
                        + new String(letters, letters.length - KEPT_AT_THE_END, KEPT_AT_THE_END);
    }
}
