/** What a first launch shows. Start at {@link org.lifestudio.ui.welcome.Welcome}. */
package org.lifestudio.ui.welcome;
