package org.lifestudio.ui.board;

import javafx.animation.PauseTransition;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.Paragraph;
import org.lifestudio.ui.service.Notices;

/** Shows notices over the board, each for about as long as it takes to read. Clicks pass through them. */
record NoticeList(Notices notices, VBox stack) {
    private static final double NEWS_SECONDS = 2;
    private static final double PROBLEM_SECONDS = 7;
    private static final double OFFER_SECONDS = 20;
    private static final double LETTERS_A_SECOND = 20;

    void start() {
        notices.showing().forEach(this::add);
        notices.showing().addListener((ListChangeListener<Notices.Notice>) change -> {
            while (change.next()) {
                stack.getChildren().removeIf(node -> change.getRemoved().contains(node.getUserData()));
                change.getAddedSubList().forEach(this::add);
            }
        });
    }

    private void add(Notices.Notice notice) {
        Label text = Paragraph.of(notice.text(), "notice-text");
        text.setGraphic(new FontIcon(notice.tone() != Notices.Tone.NEWS ? Feather.ALERT_TRIANGLE : Feather.INFO));
        HBox box = new HBox(text);
        box.getStyleClass().addAll("notice", "floating", notice.tone() == Notices.Tone.NEWS ? "news" : "problem");
        box.setUserData(notice);
        Notices.Offer offer = notice.offer();
        box.setMouseTransparent(offer == null);
        if (offer != null) {
            box.getChildren().add(button(notice, offer));
        }
        stack.getChildren().add(box);
        if (notice.tone() != Notices.Tone.LASTING_PROBLEM) {
            double seconds = offer != null
                    ? OFFER_SECONDS
                    : notice.tone() == Notices.Tone.PROBLEM ? PROBLEM_SECONDS : NEWS_SECONDS;
            PauseTransition reading =
                    new PauseTransition(Duration.seconds(seconds + notice.text().length() / LETTERS_A_SECOND));
            reading.setOnFinished(event -> {
                if (box.getParent() != null) {
                    notices.showing().remove(notice);
                }
            });
            reading.play();
        }
    }

    private Button button(Notices.Notice notice, Notices.Offer offer) {
        Button button = new Button(offer.label());
        button.getStyleClass().add("accent");
        button.setMinWidth(Region.USE_PREF_SIZE);
        Nodes.describe(button, offer.label(), notice.text());
        button.setOnAction(event -> {
            notices.showing().remove(notice);
            offer.action().run();
        });
        return button;
    }
}
