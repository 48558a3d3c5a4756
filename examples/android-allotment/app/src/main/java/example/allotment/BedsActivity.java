package example.allotment;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.Intent;
import android.os.Bundle;
import android.view.Menu;
import android.view.MenuItem;
import android.view.View;
import android.widget.ArrayAdapter;
import android.widget.ListView;

public class BedsActivity extends Activity {
    private ArrayAdapter<String> beds;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.beds);
        beds = new ArrayAdapter<>(this, R.layout.bed_row, R.id.crop);
        ListView list = findViewById(R.id.beds);
        list.setAdapter(beds);
        findViewById(R.id.sow).setOnClickListener(view -> startActivity(new Intent(this, SowingActivity.class)));
    }

    public void logHarvest(View view) {
        startActivity(new Intent(this, HarvestActivity.class));
    }

    @Override
    public boolean onCreateOptionsMenu(Menu menu) {
        getMenuInflater().inflate(R.menu.beds, menu);
        return true;
    }

    @Override
    public boolean onOptionsItemSelected(MenuItem item) {
        switch (item.getItemId()) {
            case R.id.settings:
                startActivity(new Intent(this, SettingsActivity.class));
                return true;
            case R.id.clear:
                new AlertDialog.Builder(this)
                        .setTitle(R.string.clear_season)
                        .setMessage(R.string.clear_question)
                        .setPositiveButton(R.string.clear, (dialog, which) -> beds.clear())
                        .setNegativeButton(android.R.string.cancel, null)
                        .show();
                return true;
            default:
                return super.onOptionsItemSelected(item);
        }
    }
}
