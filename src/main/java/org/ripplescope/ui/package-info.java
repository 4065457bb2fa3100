/** The window. Its parts follow model, view and controller: see docs/architecture.md. */
@NullMarked
package org.ripplescope.ui;

import org.jspecify.annotations.NullMarked;
