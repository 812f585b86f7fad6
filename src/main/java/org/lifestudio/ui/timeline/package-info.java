/**
 * The population chart, which is also the timeline. Start at {@link org.lifestudio.ui.timeline.TimelinePane}.
 */
package org.lifestudio.ui.timeline;
