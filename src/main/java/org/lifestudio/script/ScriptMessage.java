package org.lifestudio.script;

import java.util.List;

/**
 * A message that waits for the user to choose a button.
 *
 * @param buttons their labels, with the default first. A message with one button asks nothing.
 * @param cancellable whether there is also a Cancel button, which stops the script
 */
public record ScriptMessage(String text, List<String> buttons, boolean cancellable) {}
