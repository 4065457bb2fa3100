/** The main window: its menus, tabs and panels. */
@NullMarked
package org.ripplescope.ui.shell;

import org.jspecify.annotations.NullMarked;
