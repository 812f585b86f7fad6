/**
 * What the whole app has one of: preferences, background jobs, notices and file dialogs. Start at
 * {@link org.lifestudio.ui.service.Jobs}.
 */
package org.lifestudio.ui.service;
