/**
 * The counters and the line that says what is going on. Start at {@link org.lifestudio.ui.status.StatusBar}.
 */
package org.lifestudio.ui.status;
