package org.lifestudio.ui.control;

import javafx.geometry.Orientation;
import javafx.scene.control.TitledPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;

/** A heading that opens to show what few people need. It starts closed. */
public final class Fold extends TitledPane {
    public Fold() {
        getStyleClass().add("fold");
        setExpanded(false);
        setAnimated(false);
        accessibleTextProperty().bind(textProperty());
        Tooltip tooltip = new Tooltip("Show or hide this section");
        setTooltip(tooltip);
        // The tooltip belongs to the heading. On the whole fold it would also show over the content.
        Tooltip.uninstall(this, tooltip);
        skinProperty().subscribe((was, skin) -> Tooltip.install(lookup(".title"), tooltip));
        // JavaFX's own handling of Space would take the focus ring away.
        Nodes.takeKey(
                this,
                event -> isFocused() && (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.ENTER),
                event -> setExpanded(!isExpanded()));
    }

    /** Makes the height depend on the width, so that wrapped text inside gets the height that it needs. */
    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }
}
