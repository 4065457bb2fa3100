/** What the user can do: the only part of the window that calls the use cases. */
@NullMarked
package org.ripplescope.ui.controller;

import org.jspecify.annotations.NullMarked;
