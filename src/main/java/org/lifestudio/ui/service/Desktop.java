package org.lifestudio.ui.service;

import java.util.function.Consumer;

/** What the window asks of the system, and a test stands in for. The browser is given a web address. */
public record Desktop(FileChoosers choosers, Consumer<String> browser) {}
