<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent" android:layout_height="wrap_content" android:layout_marginTop="12dp">
    <Button android:id="@+id/cancel" android:layout_width="0dp" android:layout_height="wrap_content"
        android:layout_marginEnd="8dp" android:layout_weight="1" android:text="@android:string/cancel" />
    <Button android:id="@+id/save" android:layout_width="0dp" android:layout_height="wrap_content"
        android:layout_weight="1" android:text="@string/save" />
</LinearLayout>
