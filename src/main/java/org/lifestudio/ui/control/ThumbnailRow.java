package org.lifestudio.ui.control;

import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A thumbnail beside a title and a quieter line, for lists of patterns. */
public final class ThumbnailRow extends HBox {
    public static final int SIDE = 40;

    private final ImageView picture = Thumbnails.view(SIDE, SIDE);
    private final Label title = new Label();
    private final Label detail = Nodes.label("", "muted");

    public ThumbnailRow() {
        getStyleClass().add("picture-row");
        VBox text = new VBox(title, detail);
        text.setAlignment(Pos.CENTER_LEFT);
        getChildren().addAll(picture, text);
    }

    public void setText(String newTitle, String newDetail) {
        title.setText(newTitle);
        detail.setText(newDetail);
    }

    public void setPicture(@Nullable Image image) {
        picture.setImage(image);
    }
}
